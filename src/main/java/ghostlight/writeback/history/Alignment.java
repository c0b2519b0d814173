package ghostlight.writeback.history;

import ghostlight.model.Span;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the hunks of an earlier write-back in a file as it is now. It matches the parts that occur once in both
 * versions and grows outwards from them (Heckel's method), which takes linear time and follows moved sections.
 */
public final class Alignment {
    private static final int NONE = -1;

    private final int[] then;
    private final String text;
    private final Parts now;
    private final int[] match;
    private final boolean[] taken;

    public Alignment(FileChange change, String text) {
        then = Parts.decode(change.parts());
        this.text = text;
        now = new Parts(text);
        match = new int[then.length];
        taken = new boolean[now.hashes().length];
        Arrays.fill(match, NONE);
        int common = 0;
        while (pair(common, common)) {
            common++;
        }
        if (common < then.length) {
            Map<Integer, Integer> inNow = unique(now.hashes());
            unique(then).forEach((hash, part) -> pair(part, inNow.getOrDefault(hash, NONE)));
            grow();
        }
    }

    /** Where the hunk's new text stands, if the lines that hold it are unchanged. */
    public Optional<Span> exactly(Hunk hunk) {
        int part = hunk.part();
        if (hunk.offset() == 0 && hunk.length() == 0 && part > 0 && !Parts.isDivider(then[part - 1])) {
            return match[part - 1] == NONE ? Optional.empty() : Optional.of(point(now.start(match[part - 1] + 1)));
        }
        if (part == then.length || match[part] == NONE) {
            return Optional.empty();
        }
        int start = now.start(match[part]) + hunk.offset();
        for (; now.start(match[part] + 1) < start + hunk.length(); part++) {
            if (part + 1 == then.length || match[part + 1] != match[part] + 1) {
                return Optional.empty();
            }
        }
        return Optional.of(new Span(start, start + hunk.length()));
    }

    /** The nearest place like the one a retired memory left: after what came before it, or else before what followed. */
    public Span nearby(Hunk hunk) {
        int part = hunk.part();
        if (part == 0) {
            return point(0);
        }
        int previous = then[part - 1];
        for (int left = part - 1; left >= 0; left--) {
            if (match[left] != NONE && (then[left] == previous || !Parts.isDivider(previous))) {
                return point(now.start(
                        previous == Parts.LINE_END ? pastNewSubItems(match[left] + 1, hunk) : match[left] + 1));
            }
        }
        for (int right = part; right < then.length; right++) {
            if (match[right] != NONE && then[right - 1] == previous) {
                return point(now.start(match[right]));
            }
        }
        return point(now.start(taken.length));
    }

    /** Lines that the agent has since nested under the item above must stay with it. */
    private int pastNewSubItems(int from, Hunk hunk) {
        int part = from;
        int margin = indent(hunk.removed(), 0);
        while (part < taken.length && !taken[part] && indent(text, now.start(part)) > margin) {
            do {
                part++;
            } while (part < taken.length && now.hashes()[part - 1] != Parts.LINE_END);
        }
        return part;
    }

    private static int indent(String text, int from) {
        int end = from;
        while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return end - from;
    }

    private void grow() {
        for (int part = 1; part < then.length; part++) {
            if (match[part - 1] != NONE) {
                pair(part, match[part - 1] + 1);
            }
        }
        for (int part = then.length - 2; part >= 0; part--) {
            if (match[part + 1] != NONE) {
                pair(part, match[part + 1] - 1);
            }
        }
    }

    private boolean pair(int old, int current) {
        boolean inRange = old >= 0 && old < then.length && current >= 0 && current < taken.length;
        if (!inRange || match[old] != NONE || taken[current] || then[old] != now.hashes()[current]) {
            return false;
        }
        match[old] = current;
        taken[current] = true;
        return true;
    }

    /** Each hash with its index, or with {@link #NONE} if it occurs twice. */
    private static Map<Integer, Integer> unique(int[] hashes) {
        Map<Integer, Integer> places = new HashMap<>();
        for (int part = 0; part < hashes.length; part++) {
            places.merge(hashes[part], part, (first, second) -> NONE);
        }
        return places;
    }

    private static Span point(int offset) {
        return new Span(offset, offset);
    }
}
