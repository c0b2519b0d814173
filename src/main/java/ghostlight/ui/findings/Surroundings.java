package ghostlight.ui.findings;

import ghostlight.model.Analysis;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A memory among the lines before and after it, which often decide what it means. */
record Surroundings(Memory memory, List<Memory> lines) {
    private static final int AROUND = 2;

    /** A record stands alone, and a memory that is gone has no neighbours. */
    static Optional<Surroundings> of(Memory memory, Analysis analysis) {
        if (memory.form() == Form.RECORD || memory.standing() == Standing.RETIRED) {
            return Optional.empty();
        }
        List<Memory> lines = new ArrayList<>();
        int after = -1;
        for (Iterator<Memory> all = analysis.memories().iterator(); all.hasNext() && after < AROUND; ) {
            Memory other = all.next();
            if (other.standing() != Standing.RETIRED
                    && other.place().file().equals(memory.place().file())) {
                lines.add(other);
                after += after >= 0 || other.id().equals(memory.id()) ? 1 : 0;
            }
        }
        return after < 0 || lines.size() == 1
                ? Optional.empty()
                : Optional.of(new Surroundings(
                        memory,
                        List.copyOf(lines.subList(Math.max(0, lines.size() - 1 - after - AROUND), lines.size()))));
    }
}
