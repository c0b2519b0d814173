package ghostlight.text;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How much other texts are like one, by the pairs of characters that they share. That works for Chinese as it does for English. */
public final class Likeness {
    /** From here on, a text is probably the other one reworded. */
    public static final double REWORDED = 0.4;

    private final Set<String> pairs;

    public Likeness(String text) {
        pairs = pairsOf(text);
    }

    /** From 0 to 1. */
    public double of(String other) {
        Set<String> others = pairsOf(other);
        return 2.0 * others.stream().filter(pairs::contains).count() / Math.max(1, others.size() + pairs.size());
    }

    private static Set<String> pairsOf(String text) {
        return IntStream.range(1, text.length())
                .mapToObj(end -> text.substring(end - 1, end + 1))
                .collect(Collectors.toSet());
    }
}
