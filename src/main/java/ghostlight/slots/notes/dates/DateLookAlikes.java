package ghostlight.slots.notes.dates;

import ghostlight.language.DateMention;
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

    private static final Pattern DELAY = Pattern.compile("(?:don't|do not) (?:wait|leave|put)|(?:不要|别)(?:等|拖)");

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
        return (!planned && clues.of(Clue.TELLS_OF_THE_PAST) == 1)
                || isOfAFinishedRow(entry)
                || CHANGE_OR_RATE.matcher(before.span().of(wording.folded())).find()
                || (before.isPast() && !clause.hasAny(Cue.FUTURE, Cue.OPEN) && isOfAStory(wording, date))
                || (date.month() > 0
                        ? crowded && ((!planned && !wasStillToCome(entry, date, clues)) || onlyDatesIt(clues))
                        : isOfARule(entry, date) || (crowded && !planned && !isDayAfterWriting(entry, date)));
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
                || entry.trail().stream()
                        .anyMatch(heading -> heading.whole().hasAny(Cue.RECURRING, Cue.RULE)
                                && heading.dates().isEmpty());
    }

    private static boolean isDayAfterWriting(Entry entry, DateMention date) {
        return entry.time() != null && (date.shift() > 0 || date.day() > 0);
    }
}
