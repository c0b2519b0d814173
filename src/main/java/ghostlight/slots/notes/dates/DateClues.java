package ghostlight.slots.notes.dates;

import ghostlight.language.DateMention;
import ghostlight.language.Scripts;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Lengths;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.TableCells;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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
    private static final Pattern EVENT_BEFORE =
            Pattern.compile("(?:[a-z]{2}ed|sent|done|built|found|since|date|日期|时间)(?: on| at| in)?[ :(]*$");
    private static final Pattern LIMIT_BEFORE = Pattern.compile(
            "(?:\\b(?:until|till|through|by|before|ends|closes|expires|due|deadline|target|eta|expiry|(?:retry|try again) after)(?: date)?(?: on| is)?|today is|(?:today's|current) date(?: is)?|等待|等到|直到|用到|截止到?|期至|(?:到期|过期|截止)(?:日期|时间|日)?|今天是|当前日期)[ :]*(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? |the |end of |early |mid |late )?$");
    private static final Pattern LIMIT_AFTER = Pattern.compile(" ?(?:[之以]?前|为止|截[止稿]|到期|过期|deadline)");

    private static final Pattern LIMIT_COLUMN =
            Pattern.compile("(?i)\\b(?:due|deadline|eta|expires|expiry|target|next)\\b|截止|到期|预计|下次");

    private DateClues() {}

    static Clues of(Entry entry, Passage sentence, DateMention date, Notebook notebook) {
        Clues clues = signs(entry, sentence, date, notebook.today());
        return clues.onlyAskIf(DateLookAlikes.include(entry, date, clues, notebook.isCrowded()));
    }

    private static Clues signs(Entry entry, Passage sentence, DateMention date, LocalDate today) {
        Passage clause = entry.wording().clauseAt(date.span());
        boolean limit = isLimit(entry, date);
        boolean forLater =
                entry.wording().folded().startsWith("for ", date.span().start() - "for ".length()) || date.shift() > 0;

        boolean past = clause.has(Cue.PAST)
                || (!forLater && !limit && (clause.has(Cue.DONE) || (clause.isPast() && !clause.has(Cue.FUTURE))));
        Clues clues = new Clues()
                .with(
                        Clue.PLANNED,
                        clause.hasAny(Cue.FUTURE, Cue.NEXT)
                                || entry.wording().opensWith(Cue.NEXT)
                                || isOnAnAgenda(entry))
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
                || isOnAnAgenda(entry)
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
        if (ahead && !labelled) {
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
                .with(
                        Clue.OPENS_LINE,
                        entry.wording().passage(0, date.span().start()).stems().isEmpty())
                .with(Clue.WHOLE_MONTH, !date.isDay())
                .with(
                        Clue.MAY_BE_NEXT_YEAR,
                        date.year() == 0 && written == null && ChronoUnit.DAYS.between(day, today) > YEARLESS_DAYS);
    }

    /** "Closed until 3 May" is a state, and no deed. */
    private static boolean lastsUntil(Entry entry, DateMention date) {
        return entry.wording().folded().startsWith("until ", date.span().start() - "until ".length());
    }

    private static boolean isOnAnAgenda(Entry entry) {
        return entry.isUnder(Cue.AGENDA)
                && !entry.is(Form.HEADING)
                && !entry.wording().whole().isPast()
                && entry.wording().dates().size() == 1;
    }

    /** "(2031-02-04)" and "2031-02-04: …" say when a thing was noted. */
    private static boolean isFullDateAside(String text, DateMention date) {
        return date.year() > 0
                && Character.isDigit(text.charAt(date.span().start()))
                && (Scripts.at(text, date.span().start() - 1) == '('
                        || ":)".indexOf(Scripts.at(text, date.span().end())) >= 0);
    }

    /** Something holds until the date, or is due by it. */
    static boolean isLimit(Entry entry, DateMention date) {
        String text = entry.wording().folded();
        Span span = date.span();
        boolean endsARange = entry.wording().dates().stream()
                .anyMatch(start -> text.startsWith(" through ", start.span().end()));
        return (!endsARange
                        && LIMIT_BEFORE
                                .matcher(text)
                                .region(Math.max(0, span.start() - 2 * NEAR), span.start())
                                .find())
                || LIMIT_AFTER.matcher(text).region(span.end(), text.length()).lookingAt()
                || LIMIT_COLUMN.matcher(columnOf(span, entry)).find();
    }

    /** The header above these words of a table row, or nothing. */
    private static String columnOf(Span words, Entry entry) {
        List<String> columns = entry.memory().context().columns();
        List<Span> cells =
                entry.is(Form.TABLE_ROW) ? TableCells.cells(entry.wording().text()) : List.of();
        return IntStream.range(0, Math.min(cells.size(), columns.size()))
                .filter(column -> cells.get(column).contains(words))
                .mapToObj(columns::get)
                .findFirst()
                .orElse("");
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
