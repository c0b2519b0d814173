package ghostlight.review;

import ghostlight.model.Dated;
import ghostlight.model.Memory;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Neighbouring memories that go into a packet together or not at all: those under a heading, or one record.
 *
 * @param position among the sections of its scope, in the store's order
 * @param bytes the most that it adds to a packet, but for the name of its file
 */
record Section(int position, List<Memory> memories, int bytes) {
    Memory first() {
        return memories.get(0);
    }

    String file() {
        return first().place().file();
    }

    boolean standing() {
        return first().standing().readAsCurrent();
    }

    /** Its latest date; the earliest instant if it has none. */
    Instant time() {
        return memories.stream()
                .map(Memory::time)
                .filter(Objects::nonNull)
                .map(Dated::instant)
                .max(Comparator.naturalOrder())
                .orElse(Instant.MIN);
    }

    static int bytesOf(List<Section> sections) {
        return sections.stream().mapToInt(Section::bytes).sum()
                + sections.stream()
                        .map(Section::file)
                        .distinct()
                        .mapToInt(Listing::bytesOfName)
                        .sum();
    }

    static List<Memory> memoriesOf(List<Section> sections) {
        return sections.stream().flatMap(section -> section.memories().stream()).toList();
    }
}
