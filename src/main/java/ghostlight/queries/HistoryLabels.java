package ghostlight.queries;

import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells whether the words around a value mark it as history: "used to live in Leeds", "from 8080 to 9090", "以前住上海". */
final class HistoryLabels {
    private static final int REACH = 120;
    private static final int SHORT_REACH = 2;
    private static final int WORDS_TO_A_LATER_LABEL = 3;

    private HistoryLabels() {}

    /** {@code previous} and {@code next} are the slot's values on either side, which a label does not reach past. */
    static boolean marks(String text, Span clause, Span value, @Nullable Span previous, @Nullable Span next) {
        int start = Math.max(Math.max(clause.start(), value.start() - REACH), previous == null ? 0 : previous.end());
        int end = Math.min(Math.min(clause.end(), value.end() + REACH), next == null ? text.length() : next.start());
        String before = sinceTheLastTurning(text.substring(start, value.start()));
        String after = text.substring(value.end(), end);
        boolean anotherFollows = next != null && end == next.start();
        boolean anotherPrecedes = previous != null && start == previous.end();
        boolean arrivedAt = anotherPrecedes && Wording.TO.ends(before);
        return !arrivedAt
                && (Wording.HISTORY_ABOVE.occursIn(before)
                        || endsSoonAfter(Wording.HISTORY_BEFORE, before)
                        || labelFollows(after)
                        || (anotherPrecedes && Wording.FROM.ends(before))
                        || isLeftBehind(before, after, anotherFollows)
                        || (before.endsWith("~~") && after.startsWith("~~")));
    }

    private static String sinceTheLastTurning(String before) {
        List<Span> turnings = Wording.TURNING.in(before);
        return turnings.isEmpty()
                ? before
                : before.substring(turnings.get(turnings.size() - 1).end());
    }

    /** "Moved to Berlin from Lisbon" and "Lisbon → Berlin" leave Lisbon behind; "a flight from Lisbon" does not. */
    private static boolean isLeftBehind(String before, String after, boolean anotherFollows) {
        if (endsSoonAfter(Wording.FROM, before) && !Wording.TO.ends(before)) {
            return Wording.CHANGE.occursIn(before)
                    || Wording.CHANGE.starts(after)
                    || (anotherFollows && Wording.TO.occursIn(after));
        }
        return anotherFollows
                && Wording.TO.occursIn(after)
                && (Wording.CHANGE.occursIn(after) || Wording.CHANGE.occursIn(before));
    }

    private static boolean endsSoonAfter(Wording label, String before) {
        return label.in(before).stream()
                .map(span -> before.substring(span.end()))
                .anyMatch(between -> isShort(between, SHORT_REACH));
    }

    private static boolean labelFollows(String after) {
        return Wording.HISTORY_AFTER.in(after).stream()
                .filter(span -> !Wording.PAST_ALONE.is(span.of(after)) || isShort(after.substring(span.end()), 1))
                .map(span -> after.substring(0, span.start()))
                .anyMatch(between -> isShort(between, WORDS_TO_A_LATER_LABEL) && !Wording.TURNING.occursIn(between));
    }

    private static boolean isShort(String between, int words) {
        return between.indexOf(',') < 0
                && !Wording.TO.occursIn(between)
                && Terms.all(between).size() <= words;
    }
}
