package ghostlight.store;

import ghostlight.model.Span;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What the file stores share in working with splices. */
public final class Splices {
    private Splices() {}

    private static List<Plan.Splice> inOrder(List<Plan.Splice> splices) {
        return splices.stream()
                .sorted(Comparator.<Plan.Splice>comparingInt(
                                splice -> splice.span().start())
                        .thenComparingInt(splice -> splice.span().end()))
                .toList();
    }

    /** Splices of {@link Lines#text()} as splices of the file, in order, with the line ends that the file has there. */
    public static List<Plan.Splice> toOriginal(Lines lines, List<Plan.Splice> splices) {
        return inOrder(splices).stream()
                .map(splice -> new Plan.Splice(
                        splice.file(),
                        lines.toOriginal(splice.span()),
                        lines.withLineEndsAt(splice.span().start(), splice.replacement()),
                        splice.memoryId()))
                .toList();
    }

    public static String apply(String text, List<Plan.Splice> splices) {
        StringBuilder result = new StringBuilder();
        int at = 0;
        for (Plan.Splice splice : inOrder(splices)) {
            result.append(text, at, splice.span().start()).append(splice.replacement());
            at = splice.span().end();
        }
        return result.append(text, at, text.length()).toString();
    }

    /**
     * Keeps a file without a final line end that way when its last lines go. A file that would be left with nothing is
     * unaffected.
     *
     * @param deletions of whole lines, in order
     */
    public static List<Plan.Splice> keepingEnding(Lines lines, List<Plan.Splice> deletions) {
        List<Plan.Splice> result = new ArrayList<>(deletions);
        int start = lines.text().length();
        int first = result.size();
        while (first > 0 && result.get(first - 1).span().end() == start) {
            start = result.get(--first).span().start();
        }
        if (first < result.size()
                && lines.text().startsWith("\n", start - 1)
                && !lines.text().endsWith("\n")) {
            // Each takes the line end before it, in place of the one after.
            for (int i = first; i < result.size(); i++) {
                Plan.Splice splice = result.get(i);
                int end = i == result.size() - 1
                        ? splice.span().end()
                        : splice.span().end() - 1;
                result.set(
                        i,
                        new Plan.Splice(
                                splice.file(), new Span(splice.span().start() - 1, end), "", splice.memoryId()));
            }
        }
        return result;
    }
}
