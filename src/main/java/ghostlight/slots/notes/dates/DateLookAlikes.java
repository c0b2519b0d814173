package ghostlight.slots.notes.dates;

import ghostlight.language.DateMention;
import ghostlight.language.Scripts;
import ghostlight.model.Form;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Dates that are over without making their line stale: those of events, of rules and of log entries. */
final class DateLookAlikes {
    /** "10 → 14 on 3 May", "3 times in 7 days" */
    private static final Pattern CHANGE_OR_RATE = Pattern.compile("(?:(?:→|->) ?\\S{1,20} on|\\dx|times|twice) $");

    private static final Pattern GAP = Pattern.compile("\\b(?:no|not|none|nothing|never|first|\\w+n't)\\b");
    private static final Pattern RECORD = Pattern.compile(
            "\\P{L}*+(?:weekly |monthly |work )?(?:(?:sessions?|log|report|summary|recap)\\b|.{0,4}(?:周报|月报|总结|记录))");
    private static final Pattern DELAY = Pattern.compile("(?:don't|do not) (?:wait|leave|put)|(?:不要|别)(?:等|拖)");

    private static final Pattern PART_OF_A_REPORT = Pattern.compile(
            "(?:'s (?:plan|agenda|schedule|weather)|(?:详细)?(?:计划|日程|安排|天气|待办)(?:生成|更新|模板)?)(?:$|[.,;、。和]| and| ?[(|])");

    private DateLookAlikes() {}

    /** @param crowded a long store has so many dates that only those with a plain sign of a plan count */
    static boolean include(Entry entry, DateMention date, Clues clues, boolean crowded) {
        Wording wording = entry.wording();
        Passage clause = wording.clauseAt(date.span());
        Passage before = wording.passage(
                Math.min(clause.span().start(), date.span().start()),
                date.span().start());
        boolean planned = Stream.of(Clue.PLANNED, Clue.LIMIT, Clue.APPOINTMENT, Clue.UNDER_PLANS, Clue.UNFINISHED)
                .anyMatch(clues::has);
        return isOfThePast(clause, clues)
                || isOfAFinishedRow(entry)
                || isAGap(before, date, wording)
                || endsARecordedPeriod(wording, date)
                || CHANGE_OR_RATE.matcher(before.span().of(wording.folded())).find()
                || (before.isPast() && !clause.hasAny(Cue.FUTURE, Cue.OPEN) && isOfAStory(wording, date))
                || (date.month() > 0
                        ? crowded && ((!planned && !wasStillToCome(entry, date, clues)) || onlyDatesIt(clues))
                        : isOfARule(entry, date) || (crowded && !planned && !isDayAfterWriting(entry, date)));
    }

    /** "We had 40 hives by 3 May", even under a heading of plans. */
    private static boolean isOfThePast(Passage clause, Clues clues) {
        boolean ownPlan = Stream.of(Clue.PLANNED, Clue.LIMIT, Clue.APPOINTMENT, Clue.UNFINISHED)
                .anyMatch(clues::has);
        // 已暂停到 3 月 5 日 still lasts.
        boolean pastTense = clause.has(Cue.PAST)
                && !Scripts.hasHan(clause.text())
                && !clause.hasAny(Cue.FUTURE, Cue.NEXT, Cue.OPEN, Cue.APPOINTMENT);
        return clues.of(Clue.TELLS_OF_THE_PAST) == 1 && (!ownPlan || pastTense);
    }

    /** "No rain in 7 days", "the first frost in two years" */
    private static boolean isAGap(Passage before, DateMention date, Wording wording) {
        return wording.folded().startsWith("in ", date.span().start())
                && GAP.matcher(before.span().of(wording.folded())).find()
                && !before.has(Cue.FUTURE);
    }

    /** "Session of 3 to 5 May" names what a record covers. */
    private static boolean endsARecordedPeriod(Wording wording, DateMention date) {
        int start = date.span().start();
        return (wording.endsAStretch(date) || wording.folded().startsWith("through ", start - "through ".length()))
                && RECORD.matcher(wording.folded()).region(0, start).lookingAt();
    }

    /** "Built it in 10 days", "rang before 3 May", "missed the 3 May deadline" */
    private static boolean isOfAStory(Wording wording, DateMention date) {
        String text = wording.folded();
        int start = date.span().start();
        return text.startsWith("in ", start)
                || text.startsWith("before ", start - "before ".length())
                || text.startsWith(" deadline", date.span().end());
    }

    /** The date says when the line was written or a thing happened, whatever else the line plans. */
    private static boolean onlyDatesIt(Clues clues) {
        return !clues.has(Clue.LIMIT)
                && Stream.of(Clue.DATES_THE_LINE, Clue.DATES_AN_EVENT, Clue.BEHIND_WHEN_WRITTEN, Clue.WHOLE_MONTH)
                        .anyMatch(clues::has);
    }

    /** A deadline in a row that says "done" is the record of a finished task. */
    private static boolean isOfAFinishedRow(Entry entry) {
        Passage row = entry.wording().whole();
        return entry.is(Form.TABLE_ROW) && row.hasAny(Cue.SOLVED, Cue.DROPPED) && !row.has(Cue.OPEN);
    }

    /** A record that was added under an older heading looks ahead too; but it gives its year, or dates itself. */
    private static boolean wasStillToCome(Entry entry, DateMention date, Clues clues) {
        return clues.has(Clue.AHEAD_WHEN_WRITTEN)
                && !entry.wording().whole().isPast()
                && !DateClues.isDatedByItsText(entry)
                && (clues.has(Clue.STRETCH) || (clues.has(Clue.ON_A_DAY) && date.year() == 0));
    }

    /** "Don't leave it till tomorrow", or "Tomorrow's plan" as a part of a daily report. */
    private static boolean isOfARule(Entry entry, DateMention date) {
        Passage phrase = entry.wording().phraseAt(date.span());
        return DELAY.matcher(phrase.span().of(entry.wording().folded())).find()
                || (!entry.is(Form.HEADING)
                        && PART_OF_A_REPORT
                                .matcher(entry.wording().folded())
                                .region(
                                        date.span().end(),
                                        entry.wording().folded().length())
                                .lookingAt())
                || entry.trail().stream()
                        .anyMatch(heading -> heading.whole().hasAny(Cue.RECURRING, Cue.RULE)
                                && heading.dates().isEmpty());
    }

    private static boolean isDayAfterWriting(Entry entry, DateMention date) {
        return entry.time() != null && (date.shift() > 0 || date.day() > 0);
    }
}
