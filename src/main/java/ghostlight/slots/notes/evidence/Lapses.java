package ghostlight.slots.notes.evidence;

import ghostlight.language.DateMention;
import ghostlight.language.Scripts;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Lapse;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.slots.Inference;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plans and temporary states whose date may have passed, and relative dates that nothing anchors. */
final class Lapses {
    /** A date without a year that seems longer ago than this may be meant for next year. */
    private static final int YEARLESS_DAYS = 150;

    private static final int LONGEST_PLAN = 300;
    private static final int NEAR = 14;
    private static final Pattern DAY_BEFORE = Pattern.compile(
            "(?:\\b(?:on|for|is|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?),? |[于在] ?)$");
    private static final Pattern TIME_AFTER =
            Pattern.compile(",? ?(?:at )?(?:\\d\\d?(?::\\d\\d| ?[ap]m)|morning|[上下]午|晚)");
    private static final Pattern EVENT_BEFORE =
            Pattern.compile("(?:[a-z]{2}ed|sent|done|built|found|since|date|日期|时间)(?: on| at| in)?[ :(]*$");
    private static final Pattern LIMIT_BEFORE = Pattern.compile(
            "(?:\\b(?:until|till|through|by|before|ends|closes|expires|due|deadline|target|eta)(?: on| is)?|等待|等到|直到|用到|截止到?|有效期至|到期)[ :]*(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? |the |end of |early |mid |late )?$");

    private static final Pattern LIMIT_AFTER = Pattern.compile(" ?(?:[之以]?前|为止|截[止稿]|到期|过期|deadline)");

    private final Notebook notebook;

    Lapses(Notebook notebook) {
        this.notebook = notebook;
    }

    void search(Consumer<Lead> found) {
        for (Entry entry : notebook.standing()) {
            if (!entry.wording().dates().isEmpty() && speaksOfThePresent(entry)) {
                for (Passage sentence : entry.wording().sentences()) {
                    passedDateIn(entry, sentence).ifPresent(date -> addLeads(entry, sentence, date, found));
                }
            }
        }
    }

    private static boolean speaksOfThePresent(Entry entry) {
        return !entry.is(Form.CODE)
                && entry.wording().text().length() <= 3 * LONGEST_PLAN
                && !OpenItem.opensWith(entry, Cue.SOLVED)
                && !entry.isUnder(Cue.HISTORY, Cue.RULE)
                && Stamps.dateOf(entry).isEmpty();
    }

    /** The sentence's last date, if it is over. A calendar date anchors the relative ones beside it. */
    private Optional<DateMention> passedDateIn(Entry entry, Passage sentence) {
        List<DateMention> dates = sentence.dates();
        if (dates.isEmpty() || sentence.span().length() > LONGEST_PLAN || sentence.has(Cue.STAMP)) {
            return Optional.empty();
        }
        LocalDate anchor = anchorOf(entry);
        Comparator<DateMention> byEnd = Comparator.comparing(date -> date.resolveEnd(anchor));
        Optional<DateMention> calendar =
                dates.stream().filter(date -> date.month() > 0).max(byEnd);
        Optional<DateMention> relative =
                dates.stream().filter(Lapses::liesAhead).max(byEnd);
        return (entry.is(Form.HEADING)
                        ? relative.or(() -> calendar)
                        : calendar.or(() -> relative.filter(date -> !isDatedByItsText(entry))))
                .filter(date ->
                        isUnanchored(entry, date) || date.resolveEnd(anchor).isBefore(notebook.today()))
                .filter(date -> !entry.wording().phraseAt(date.span()).has(Cue.HISTORY))
                .filter(date -> date.month() > 0
                        ? !sentence.has(Cue.RECURRING) || isLimit(entry, date)
                        : !sentence.hasAny(Cue.RECURRING, Cue.RULE));
    }

    private static LocalDate anchorOf(Entry entry) {
        Dated written = entry.time();
        return written != null && (entry.is(Form.HEADING) || !isDatedByItsText(entry))
                ? written.date()
                : entry.anchor();
    }

    private static boolean liesAhead(DateMention date) {
        return date.kind() == DateMention.Kind.RELATIVE && date.shift() >= 0 && date.unit() != DateMention.Unit.YEAR;
    }

    private static boolean isUnanchored(Entry entry, DateMention date) {
        return date.month() == 0 && entry.time() == null && entry.memory().time() == null;
    }

    private static boolean isDatedByItsText(Entry entry) {
        Dated time = entry.time();
        return time != null && time.basis() == Dated.Basis.TEXT;
    }

    private void addLeads(Entry entry, Passage sentence, DateMention date, Consumer<Lead> found) {
        String words = date.span().of(entry.wording().text());
        LocalDate end = isUnanchored(entry, date) ? null : date.resolveEnd(anchorOf(entry));
        Message reason = end == null
                ? Message.of("notes.noAnchor", words)
                : date.month() > 0
                        ? Message.of("notes.datePassed", end.toString())
                        : Message.of(
                                "notes.relativePassed",
                                words,
                                anchorOf(entry).atStartOfDay(ZoneOffset.UTC).toInstant());
        Span span = entry.wording().sentences().size() == 1
                ? Span.whole(entry.memory().text())
                : sentence.span();
        found.accept(lead(entry, span, end, clues(entry, sentence, date), reason));
        boolean headsPlans = (entry.is(Form.HEADING)
                        || entry.wording().folded().stripTrailing().endsWith(":"))
                && (date.month() == 0 || isLimit(entry, date));
        for (Entry child : headsPlans ? notebook.childrenOf(entry) : List.<Entry>of()) {
            if (child.is(Form.ITEM)
                    && child.wording().dates().isEmpty()
                    && !child.wording().whole().isPast()) {
                found.accept(lead(
                        child,
                        Span.whole(child.memory().text()),
                        end,
                        clues(entry, sentence, date)
                                .with(Clue.UNDER_LAPSED_HEADING, true)
                                .onlyAskIf(notebook.isCrowded()
                                        && !child.wording().whole().has(Cue.OPEN)),
                        end == null ? reason : Message.of("notes.underLapsed", Quotes.of(sentence))));
            }
        }
    }

    private Clues clues(Entry entry, Passage sentence, DateMention date) {
        Clues clues = signs(entry, sentence, date);
        return clues.onlyAskIf(DateLookAlikes.include(entry, date, clues, notebook.isCrowded()));
    }

    private Clues signs(Entry entry, Passage sentence, DateMention date) {
        Passage clause = entry.wording().clauseAt(date.span());
        boolean limit = isLimit(entry, date);
        boolean forLater =
                entry.wording().folded().startsWith("for ", date.span().start() - "for ".length()) || date.shift() > 0;

        boolean past = clause.has(Cue.PAST)
                || (!forLater && clause.has(Cue.DONE))
                || (clause.isPast() && !forLater && !limit && !clause.has(Cue.FUTURE));
        Clues clues = new Clues()
                .with(Clue.PLANNED, clause.hasAny(Cue.FUTURE, Cue.NEXT) || OpenItem.opensWith(entry, Cue.NEXT))
                .with(Clue.LIMIT, limit)
                .with(Clue.APPOINTMENT, clause.has(Cue.APPOINTMENT) ? 1 : sentence.has(Cue.APPOINTMENT) ? 0.5 : 0)
                .with(
                        Clue.UNDER_PLANS,
                        entry.isUnder(Cue.APPOINTMENT, Cue.NEXT, Cue.FUTURE, Cue.OPEN) && !entry.is(Form.HEADING))
                .with(Clue.UNFINISHED, clause.has(Cue.OPEN) && !(date.year() > 0 && !limit))
                .with(Clue.TELLS_OF_THE_PAST, past || sentence.has(Cue.SOLVED) ? 1 : sentence.isPast() ? 0.4 : 0)
                .with(Clue.HEDGED, sentence.hasAny(Cue.HEDGE, Cue.CHANGE, Cue.RULE) && !limit)
                .with(Clue.HEADING, entry.is(Form.HEADING) && date.shift() == 0)
                .with(Clue.LONG_LINE, Overlap.wordiness(entry.wording().whole()));
        return date.month() > 0
                ? withCalendar(clues, entry, sentence, date)
                : clues.with(Clue.RELATIVE_AHEAD, date.shift() > 0 || date.day() > 0)
                        .with(Clue.RELATIVE_PERIOD, date.shift() == 0 && !date.isDay())
                        .with(Clue.RELATIVE_TODAY, date.shift() == 0 && date.unit() == DateMention.Unit.DAY)
                        .with(Clue.UNANCHORED, isUnanchored(entry, date));
    }

    private Clues withCalendar(Clues clues, Entry entry, Passage sentence, DateMention date) {
        Dated written = entry.time();
        LocalDate day = date.resolve(entry.anchor());
        boolean stretch = entry.wording().endsAStretch(date);
        String text = entry.wording().folded();
        int from = Math.max(0, date.span().start() - NEAR);
        boolean ofAnEvent = clues.of(Clue.LIMIT) == 0
                && (EVENT_BEFORE.matcher(text).region(from, date.span().start()).find() || isFullDateAside(text, date));
        boolean onADay =
                DAY_BEFORE.matcher(text).region(from, date.span().start()).find()
                        || (date.year() == 0
                                && TIME_AFTER
                                        .matcher(text)
                                        .region(date.span().end(), text.length())
                                        .lookingAt());
        return clues.with(Clue.DATES_AN_EVENT, ofAnEvent)
                .with(Clue.ON_A_DAY, onADay && !sentence.isPast())
                .with(Clue.AHEAD_WHEN_WRITTEN, written != null && day.isAfter(written.date()))
                .with(Clue.BEHIND_WHEN_WRITTEN, written != null && day.isBefore(written.date()) && date.isDay())
                .with(Clue.DATES_THE_LINE, written != null && day.equals(written.date()) && clues.of(Clue.LIMIT) == 0)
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
                        date.year() == 0
                                && written == null
                                && ChronoUnit.DAYS.between(day, notebook.today()) > YEARLESS_DAYS);
    }

    /** "(2031-02-04)" and "2031-02-04: …" say when a thing was noted. */
    private static boolean isFullDateAside(String text, DateMention date) {
        return date.year() > 0
                && Character.isDigit(text.charAt(date.span().start()))
                && (Scripts.at(text, date.span().start() - 1) == '('
                        || ":)".indexOf(Scripts.at(text, date.span().end())) >= 0);
    }

    /** Something holds until the date, or is due by it. */
    private static boolean isLimit(Entry entry, DateMention date) {
        String text = entry.wording().folded();
        Span span = date.span();
        return LIMIT_BEFORE
                        .matcher(text)
                        .region(Math.max(0, span.start() - 2 * NEAR), span.start())
                        .find()
                || LIMIT_AFTER.matcher(text).region(span.end(), text.length()).lookingAt();
    }

    private static Lead lead(Entry entry, Span span, @Nullable LocalDate end, Clues clues, Message reason) {
        Instant ended = end == null ? null : end.atStartOfDay(ZoneOffset.UTC).toInstant();
        return new Lead(
                Suspicion.LAPSED,
                entry,
                span,
                null,
                span,
                clues,
                confidence -> new Inference(
                        List.of(),
                        List.of(),
                        List.of(new Lapse(entry.id(), span, ended, confidence, reason)),
                        List.of()));
    }
}
