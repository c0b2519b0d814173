package ghostlight.queries;

import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells whether the words around a value mark it as history: "used to live in Leeds", "from 8080 to 9090", "以前住上海". */
record HistoryLabels(String before, String after, boolean anotherPrecedes, boolean anotherFollows) {
    private static final int REACH = 120;
    private static final int LONGEST_LEAD = 4;
    private static final int WORDS_TO_A_LATER_LABEL = 4;

    /** {@code previous} and {@code next} are the slot's values on either side, which a label does not reach past. */
    static boolean marks(String text, Span clause, Span value, @Nullable Span previous, @Nullable Span next) {
        int start = Math.max(
                Math.max(withItsLead(text, clause), value.start() - REACH), previous == null ? 0 : previous.end());
        int end = Math.min(Math.min(clause.end(), value.end() + REACH), next == null ? text.length() : next.start());
        String before = text.substring(start, value.start());
        int lastTurning =
                Wording.TURNING.in(before).stream().mapToInt(Span::end).max().orElse(0);
        return new HistoryLabels(
                        before.substring(lastTurning),
                        text.substring(value.end(), end),
                        previous != null && start == previous.end(),
                        next != null && end == next.start())
                .marks();
    }

    /** Where the clause starts, counting a label that a comma has cut off: "以前，我住在上海". */
    private static int withItsLead(String text, Span clause) {
        int from = Math.max(0, clause.start() - LONGEST_LEAD);
        String lead = text.substring(from, clause.start());
        return lead.endsWith("，") && Wording.HISTORY_ABOVE.ends(lead) ? from : clause.start();
    }

    private boolean marks() {
        if ((anotherPrecedes && Wording.TO.ends(before)) || Wording.GIVING_WAY.ends(before)) {
            return false;
        }
        return isUnderALabel()
                || (anotherFollows && Wording.GIVING_WAY.ends(after))
                || comesRightAfter(Wording.HISTORY_BEFORE)
                || labelFollows()
                || isLeftBehind()
                || (before.endsWith("~~") && after.startsWith("~~"));
    }

    /** "By your earlier notes" dates the notes, and not the value. */
    private boolean isUnderALabel() {
        return Wording.HISTORY_ABOVE.in(before).stream()
                .anyMatch(label -> !Wording.RECORD.starts(before.substring(label.end())));
    }

    /** "Moved to Berlin from Lisbon" and "Lisbon → Berlin" leave Lisbon behind; "a flight from Lisbon" does not. */
    private boolean isLeftBehind() {
        boolean leadsToAnother = anotherFollows && Wording.TO.occursIn(after);
        if (comesRightAfter(Wording.FROM)) {
            return anotherPrecedes || leadsToAnother || Wording.CHANGE.occursIn(before) || Wording.CHANGE.starts(after);
        }
        return leadsToAnother && (Wording.CHANGE.occursIn(after) || Wording.CHANGE.occursIn(before));
    }

    /** One word may come between that names the kind of value, as in "not port 80" and "不在东区". */
    private boolean comesRightAfter(Wording label) {
        return label.in(before).stream()
                .map(span -> before.substring(span.end()))
                .anyMatch(between -> {
                    List<Term> words = Terms.all(between);
                    return isShort(between, 2)
                            && (words.size() < 2 || words.get(0).stop());
                });
    }

    private boolean labelFollows() {
        return Wording.APPOSITION.starts(after)
                || Wording.HISTORY_AFTER.in(after).stream().anyMatch(this::labelsWhatPrecedes);
    }

    private boolean labelsWhatPrecedes(Span label) {
        String between = after.substring(0, label.start());
        String rest = after.substring(label.end());
        boolean leadsOn =
                anotherFollows ? isShort(rest, 2) : Wording.PAST_ALONE.is(label.of(after)) && !isShort(rest, 1);
        boolean ofTheNext = leadsOn && !Wording.TURNING.occursIn(rest) && !between.isBlank();
        return !ofTheNext
                && isShort(between, WORDS_TO_A_LATER_LABEL)
                && !Wording.TURNING.occursIn(between)
                && !Wording.TO.occursIn(between);
    }

    private static boolean isShort(String between, int words) {
        return between.indexOf(',') < 0
                && !Wording.TO.ends(between)
                && Terms.all(between).size() <= words;
    }
}
