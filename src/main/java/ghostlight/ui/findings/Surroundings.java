package ghostlight.ui.findings;

import ghostlight.model.Analysis;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import java.util.List;
import java.util.Optional;

/** A memory among the lines before and after it, which often decide what it means. */
record Surroundings(Memory memory, List<Memory> lines) {
    private static final int AROUND = 2;

    /** A record stands alone, and a memory that is gone has no neighbours. */
    static Optional<Surroundings> of(Memory memory, Analysis analysis) {
        if (memory.form() == Form.RECORD) {
            return Optional.empty();
        }
        List<Memory> file = analysis.memories().stream()
                .filter(other -> other.standing() != Standing.RETIRED
                        && other.place().file().equals(memory.place().file()))
                .toList();
        int at = file.indexOf(memory);
        return at < 0 || file.size() == 1
                ? Optional.empty()
                : Optional.of(new Surroundings(
                        memory,
                        List.copyOf(file.subList(Math.max(0, at - AROUND), Math.min(file.size(), at + AROUND + 1)))));
    }
}
