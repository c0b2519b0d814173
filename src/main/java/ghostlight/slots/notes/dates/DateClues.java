package ghostlight.slots.notes.dates;

import ghostlight.language.DateMention;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.slots.notes.evidence.Lengths;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;

/** What the words around a date say of it: that it is of a plan, a limit, an event or the writing itself. */
final class DateClues {
    /** A date without a year that seems longer ago than this may be meant for next year. */
    private static final int YEARLESS_DAYS = 150;

    /** How strongly a past tense tells where it is not of the date itself. */
    private static final double PAST_NEARBY = 0.4;

    private static final int NEAR = 14;
    private static final Pattern DAY_BEFORE = Pattern.compile(
            "(?:\\b(?:on|for|is|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?),? |[于在] ?)$");
    private static final Pattern TIME_AFTER =
            Pattern.compile(",? ?(?:at )?(?:\\d\\d?(?::\\d\\d| ?[ap]m)|morning|[上下]午|晚)");
    private static final Pattern EVENT_BEFORE = Pattern.compile(
            "(?:[a-z]{2}ed|sent|done|built|found|since|from|(?<!end )of|date|日期|时间)(?: on| at| in)?[ :(]*$");

    private DateClues() {}

    static Clues of(Entry entry, Passage sentence, DateMention date, Notebook notebook) {
        Clues clues = signs(entry, sentence, date, notebook.today());
        return clues.onlyAskIf(DateLookAlikes.include(entry, date, clues, notebook.isCrowded()));
    }

    private static Clues signs(Entry entry, Passage sentence, DateMention date, LocalDate today) {
        Passage clause = entry.wording().clauseAt(date.span());
        boolean limit = Limits.include(entry, date);
        boolean forLater =
                entry.wording().folded().startsWith("for ", date.span().start() - "for ".length()) || date.shift() > 0;

        boolean past = clause.has(Cue.PAST)
                || (!forLater && !limit && (clause.has(Cue.DONE) || (clause.isPast() && !clause.has(Cue.FUTURE))));
        Clues clues = new Clues()
                .with(
                        Clue.PLANNED,
                        clause.hasAny(Cue.FUTURE, Cue.NEXT)
                                || entry.wording().opensWith(Cue.NEXT)
                                || isOnAnAgenda(entry, date))
                .with(Clue.LIMIT, limit)
                .with(Clue.APPOINTMENT, clause.has(Cue.APPOINTMENT) ? 1 : sentence.has(Cue.APPOINTMENT) ? 0.5 : 0)
                .with(
                        Clue.UNDER_PLANS,
                        entry.isUnder(Cue.APPOINTMENT, Cue.NEXT, Cue.FUTURE, Cue.OPEN) && !entry.is(Form.HEADING))
                .with(Clue.UNFINISHED, clause.has(Cue.OPEN) && !(date.year() > 0 && !limit))
                .with(
                        Clue.TELLS_OF_THE_PAST,
                        past || (sentence.has(Cue.SOLVED) && !lastsUntil(entry, date))
                                ? 1
                                : sentence.isPast() ? PAST_NEARBY : 0)
                .with(Clue.HEDGED, sentence.hasAny(Cue.HEDGE, Cue.CHANGE, Cue.RULE) && !limit)
                .with(Clue.HEADING, entry.is(Form.HEADING) && date.shift() == 0)
                .with(Clue.LONG_LINE, Lengths.wordiness(entry.wording().whole()));
        return date.month() > 0
                ? withCalendar(clues, entry, sentence, date, today)
                : clues.with(Clue.RELATIVE_AHEAD, date.shift() > 0 || date.day() > 0)
                        .with(Clue.RELATIVE_PERIOD, date.shift() == 0 && !date.isDay())
                        .with(Clue.RELATIVE_TODAY, date.shift() == 0 && date.unit() == DateMention.Unit.DAY)
                        .with(Clue.UNANCHORED, isUnanchored(entry, date));
    }

    private static Clues withCalendar(Clues clues, Entry entry, Passage sentence, DateMention date, LocalDate today) {
        Dated written = entry.time();
        LocalDate day = date.resolve(entry.anchor());
        boolean stretch = entry.wording().endsAStretch(date);
        String text = entry.wording().folded();
        int from = Math.max(0, date.span().start() - NEAR);
        boolean ahead = written != null && day.isAfter(written.date());
        boolean toCome = clues.has(Clue.LIMIT)
                || isOnAnAgenda(entry, date)
                || (ahead && !sentence.isPast() && (clues.has(Clue.PLANNED) || clues.has(Clue.APPOINTMENT)));
        boolean labelled =
                EVENT_BEFORE.matcher(text).region(from, date.span().start()).find();
        boolean ofAnEvent = !toCome && (labelled || isFullDateAside(text, date));
        boolean onADay =
                DAY_BEFORE.matcher(text).region(from, date.span().start()).find()
                        || (date.year() == 0
                                && TIME_AFTER
                                        .matcher(text)
                                        .region(date.span().end(), text.length())
                                        .lookingAt());
        if (ahead && !labelled && !isToldAsADeed(entry.wording().phraseAt(date.span()))) {
            // Whatever else the clause tells of, this day was still to come.
            clues.with(Clue.TELLS_OF_THE_PAST, Math.min(PAST_NEARBY, clues.of(Clue.TELLS_OF_THE_PAST)));
        }
        return clues.with(Clue.DATES_AN_EVENT, ofAnEvent)
                .with(Clue.ON_A_DAY, onADay && !sentence.isPast())
                .with(Clue.AHEAD_WHEN_WRITTEN, ahead)
                .with(Clue.BEHIND_WHEN_WRITTEN, written != null && day.isBefore(written.date()) && date.isDay())
                .with(Clue.DATES_THE_LINE, written != null && day.equals(written.date()) && !toCome)
                .with(
                        Clue.STRETCH,
                        stretch
                                || sentence.dates().stream()
                                        .anyMatch(other -> liesAhead(other) && (other.shift() > 0 || !other.isDay())))
                .with(Clue.OPENS_LINE, opensTheLine(entry, date))
                .with(Clue.WHOLE_MONTH, !date.isDay())
                .with(
                        Clue.MAY_BE_NEXT_YEAR,
                        date.year() == 0 && written == null && ChronoUnit.DAYS.between(day, today) > YEARLESS_DAYS);
    }

    /** "Closed until 3 May" is a state, and no deed. */
    private static boolean lastsUntil(Entry entry, DateMention date) {
        return entry.wording().folded().startsWith("until ", date.span().start() - "until ".length());
    }

    private static boolean isOnAnAgenda(Entry entry, DateMention date) {
        return entry.isUnder(Cue.AGENDA)
                && opensTheLine(entry, date)
                && !entry.is(Form.HEADING)
                && !entry.wording().whole().isPast()
                && entry.wording().dates().size() == 1;
    }

    /** "We had it by 3 May", "Built the shed on 3 May": such lines are also added under an older heading. */
    private static boolean isToldAsADeed(Passage phrase) {
        return phrase.has(Cue.PAST)
                || phrase.terms().stream().limit(1).anyMatch(Term::isPastForm)
                || phrase.spansOf(Cue.DONE).stream()
                        .anyMatch(word -> word.start() == phrase.span().start());
    }

    private static boolean opensTheLine(Entry entry, DateMention date) {
        return entry.wording().passage(0, date.span().start()).stems().isEmpty();
    }

    /** "(2031-02-04)" and "2031-02-04: …" say when a thing was noted. */
    private static boolean isFullDateAside(String text, DateMention date) {
        return date.year() > 0
                && Character.isDigit(text.charAt(date.span().start()))
                && (Scripts.at(text, date.span().start() - 1) == '('
                        || ":)".indexOf(Scripts.at(text, date.span().end())) >= 0);
    }

    static boolean liesAhead(DateMention date) {
        return date.kind() == DateMention.Kind.RELATIVE && date.shift() >= 0 && date.unit() != DateMention.Unit.YEAR;
    }

    static boolean isUnanchored(Entry entry, DateMention date) {
        return date.month() == 0 && entry.time() == null && entry.memory().time() == null;
    }

    static boolean isDatedByItsText(Entry entry) {
        Dated time = entry.time();
        return time != null && time.basis() == Dated.Basis.TEXT;
    }
}
