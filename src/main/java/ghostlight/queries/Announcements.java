package ghostlight.queries;

import ghostlight.model.Period;
import ghostlight.model.Turn;
import ghostlight.queries.SlotValues.Found;
import java.util.List;
import java.util.stream.Stream;

/** Tells whether a user's turn gives a slot a new value. */
record Announcements(SlotValues values) {
    /** It states one of these periods in words of change: "I moved to Leeds", "Leeds, not York". */
    boolean tells(Turn turn, List<Period> periods) {
        String text = turn.text();
        List<Found> all = values.in(text);
        return stated(text, all, periods).anyMatch(found -> {
            String clause = found.clause().of(text);
            boolean deniesAnother = all.stream()
                    .anyMatch(other -> other.labelled()
                            && (Wording.DENIAL.occursIn(other.clause().of(text))
                                    || Wording.CHANGE.occursIn(other.clause().of(text))));
            return Wording.CHANGE.occursIn(clause) || deniesAnother || Wording.DENIAL.starts(text);
        });
    }

    /** Right after an answer, it is enough that some part of the turn objects. */
    boolean corrects(Turn turn, List<Period> periods) {
        String text = turn.text();
        return stated(text, values.in(text), periods).findAny().isPresent()
                && (Wording.DENIAL.occursIn(text) || Wording.CHANGE.occursIn(text));
    }

    /** As a fact, and not as a plan or in a question. */
    private static Stream<Found> stated(String text, List<Found> all, List<Period> periods) {
        return all.stream()
                .filter(found -> periods.stream()
                        .anyMatch(period -> found.is(period.value()) && period.ended() == found.labelled()))
                .filter(found -> !Wording.PLAN.occursIn(found.clause().of(text)) && !isQuestioned(text, found));
    }

    /** "Change my city to Leeds" makes the change; "Am I in Leeds now?" does not. */
    private static boolean isQuestioned(String text, Found found) {
        String upToValue = text.substring(found.clause().start(), found.span().start());
        return Asking.of(text).covers(found.span())
                && !(Wording.TO.ends(upToValue) && Wording.CHANGE.occursIn(upToValue));
    }
}
