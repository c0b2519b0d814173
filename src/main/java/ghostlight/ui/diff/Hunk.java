package ghostlight.ui.diff;

import ghostlight.model.Span;
import ghostlight.ui.diff.PatchLine.Kind;
import java.util.ArrayList;
import java.util.List;

/** Neighbouring lines that change together. A rewritten line is shown next to what it becomes, with its words compared. */
final class Hunk {
    /** Past this many pairs, lines are not compared with each other. */
    private static final int MOST_PAIRS = 2500;

    private static final double LEAST_KEPT = 0.6;

    private Hunk() {}

    /** {@code firstNumber} is that of the first removed line in its file. */
    static List<PatchLine> linesOf(List<String> removed, List<String> added, int firstNumber) {
        List<PatchLine> lines = new ArrayList<>();
        int next = 0;
        for (String fresh : added) {
            int partner = removed.size() == added.size()
                    ? next
                    : (long) removed.size() * added.size() > MOST_PAIRS ? -1 : likest(removed, next, fresh);
            if (partner < 0) {
                lines.add(new PatchLine(Kind.ADDED, 0, fresh, List.of()));
                continue;
            }
            addRemoved(lines, removed.subList(next, partner), firstNumber + next);
            WordDiff words = WordDiff.between(removed.get(partner), fresh);
            lines.add(new PatchLine(Kind.REMOVED, firstNumber + partner, removed.get(partner), words.removed()));
            lines.add(new PatchLine(Kind.ADDED, 0, fresh, words.added()));
            next = partner + 1;
        }
        addRemoved(lines, removed.subList(next, removed.size()), firstNumber + next);
        return lines;
    }

    private static void addRemoved(List<PatchLine> lines, List<String> removed, int firstNumber) {
        for (int i = 0; i < removed.size(); i++) {
            lines.add(new PatchLine(Kind.REMOVED, firstNumber + i, removed.get(i), List.of()));
        }
    }

    /** The line from {@code from} on of which most is kept in {@code fresh}, or -1 if none is much like it. */
    private static int likest(List<String> removed, int from, String fresh) {
        int best = -1;
        double most = LEAST_KEPT * fresh.length();
        for (int i = from; i < removed.size(); i++) {
            int kept = fresh.length()
                    - WordDiff.between(removed.get(i), fresh).added().stream()
                            .mapToInt(Span::length)
                            .sum();
            if (kept > most) {
                best = i;
                most = kept;
            }
        }
        return best;
    }
}
