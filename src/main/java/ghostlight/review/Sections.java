package ghostlight.review;

import ghostlight.model.Form;
import ghostlight.model.Memory;
import java.util.ArrayList;
import java.util.List;

/** Cuts a scope's memories into sections. */
final class Sections {
    private static final int SMALLEST = 400;
    private static final int LARGEST = 3000;

    private Sections() {}

    static List<Section> of(List<Memory> memories, Listing listing, Budget budget) {
        int largest = Math.min(LARGEST, budget.room() / 6);
        List<Section> sections = new ArrayList<>();
        List<Memory> run = new ArrayList<>();
        int bytes = 0;
        for (Memory memory : memories) {
            int size = listing.bytesOf(memory);
            if (!run.isEmpty() && (bytes + size > largest || endsBefore(memory, run.get(0), bytes))) {
                sections.add(new Section(sections.size(), List.copyOf(run), listing.bytesOf(run)));
                run.clear();
                bytes = 0;
            }
            run.add(memory);
            bytes += size;
        }
        if (!run.isEmpty()) {
            sections.add(new Section(sections.size(), List.copyOf(run), listing.bytesOf(run)));
        }
        return sections;
    }

    private static boolean endsBefore(Memory next, Memory first, int bytes) {
        return next.form() == Form.RECORD
                || !next.place().file().equals(first.place().file())
                || next.standing().readAsCurrent() != first.standing().readAsCurrent()
                || (next.form() == Form.HEADING && bytes >= SMALLEST);
    }
}
