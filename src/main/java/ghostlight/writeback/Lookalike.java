package ghostlight.writeback;

import ghostlight.model.Memory;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds what a memory has probably become, to show beside what was expected. */
final class Lookalike {
    private static final double ENOUGH = 0.4;

    private Lookalike() {}

    static Optional<Memory> of(String text, List<Memory> memories) {
        Set<String> wanted = pairs(text);
        return memories.stream()
                .filter(memory -> likeness(wanted, memory) >= ENOUGH)
                .max(Comparator.comparingDouble(memory -> likeness(wanted, memory)));
    }

    private static double likeness(Set<String> wanted, Memory memory) {
        Set<String> pairs = pairs(memory.text());
        return 2.0 * pairs.stream().filter(wanted::contains).count() / (pairs.size() + wanted.size());
    }

    /** Pairs of characters work for Chinese as they do for English. */
    private static Set<String> pairs(String text) {
        return IntStream.range(1, text.length())
                .mapToObj(end -> text.substring(end - 1, end + 1))
                .collect(Collectors.toSet());
    }
}
