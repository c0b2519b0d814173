package ghostlight.bench.peers;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Precision and recall over several stores. A memory counts once, however many findings name it. */
final class Score {
    private int stale;
    private int found;
    private int right;
    private int wrong;

    void add(Labels labels, List<Flag> flags) {
        Set<Lines> flagged = new HashSet<>();
        flags.forEach(flag -> flagged.addAll(accused(labels, flag)));
        Set<Lines> missed = new HashSet<>(labels.stale());
        for (Lines memory : flagged) {
            missed.removeAll(memory.counted());
            if (memory.counted().stream().anyMatch(labels.stale()::contains)) {
                right++;
            } else if (labels.callFine(memory)) {
                wrong++;
            }
        }
        stale += labels.stale().size();
        found += labels.stale().size() - missed.size();
    }

    private static List<Lines> accused(Labels labels, Flag flag) {
        List<Lines> judged =
                new ArrayList<>(flag.about().stream().filter(labels::cover).toList());
        if (flag.kind() == Flag.Kind.ONE_IS_STALE
                && judged.size() > 1
                && judged.size() == flag.about().size()) {
            // It names both sides, and one of them is right.
            judged.stream().filter(labels::callFine).findFirst().ifPresent(judged::remove);
        }
        return judged;
    }

    String precision() {
        return share(right, right + wrong);
    }

    String recall() {
        return share(found, stale);
    }

    private static String share(int part, int whole) {
        return whole == 0 ? "–" : String.format(Locale.ROOT, "%.2f (%d/%d)", (double) part / whole, part, whole);
    }
}
