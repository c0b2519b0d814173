package ghostlight.slots.notes.evidence;

import ghostlight.language.DateMention;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Lapse;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plans and temporary states whose date has passed, and relative dates that nothing anchors. Weak ones are included. */
public final class Lapses {
    private static final Pattern UNTIL_BEFORE = Pattern.compile("(?i)\\b(?:until|till) +$");
    private static final double SURE = 0.85;
    private static final double LIKELY = 0.7;
    private static final double POSSIBLE = 0.4;
    /** A date without a year that seems longer ago than this may be meant for next year. */
    private static final int YEARLESS_DAYS = 150;

    private static final int LONGEST_PLAN = 240;
    private static final Pattern RANGE_BEFORE = Pattern.compile("[\\d日号] ?(?:[–~到至]|to) ?$");
    private static final int NEAR = 10;

    private final Notebook notebook;

    public Lapses(Notebook notebook) {
        this.notebook = notebook;
    }

    public List<Lapse> all() {
        List<Lapse> lapses = new ArrayList<>();
        for (Entry entry : notebook.standing()) {
            if (!entry.wording().dates().isEmpty() && speaksOfThePresent(entry)) {
                entry.wording()
                        .sentences()
                        .forEach(sentence -> lapseOf(entry, sentence).ifPresent(lapses::add));
            }
        }
        return lapses;
    }

    private static boolean speaksOfThePresent(Entry entry) {
        return !entry.is(Form.CODE)
                && entry.wording().text().length() <= 3 * LONGEST_PLAN
                && !OpenItem.opensWith(entry, Cue.SOLVED)
                && !entry.isUnder(Cue.HISTORY, Cue.RULE)
                && !entry.wording().whole().has(Cue.STAMP);
    }

    private Optional<Lapse> lapseOf(Entry entry, Passage sentence) {
        List<DateMention> dates = sentence.dates();
        if (dates.isEmpty()
                || sentence.span().length() > LONGEST_PLAN
                || sentence.hasAny(Cue.RECURRING, Cue.RULE, Cue.HISTORY)) {
            return Optional.empty();
        }
        Optional<DateMention> last = dates.stream()
                .filter(date -> date.month() > 0)
                .max(Comparator.comparing(date -> date.resolveEnd(entry.anchor())));
        if (last.isPresent()) {
            LocalDate end = last.get().resolveEnd(entry.anchor());
            double confidence = end.isBefore(notebook.today()) ? looksAhead(entry, sentence, last.get()) : 0;
            return confidence == 0
                    ? Optional.empty()
                    : Optional.of(
                            lapse(entry, sentence, end, confidence, Message.of("notes.datePassed", end.toString())));
        }
        return dates.stream()
                .filter(date -> date.kind() == DateMention.Kind.RELATIVE && date.shift() >= 0)
                .max(Comparator.comparing(date -> date.resolveEnd(entry.anchor())))
                .flatMap(date -> relative(entry, sentence, date));
    }

    private double looksAhead(Entry entry, Passage sentence, DateMention date) {
        Dated written = entry.time();
        LocalDate day = date.resolve(entry.anchor());
        Passage clause = entry.wording().clauseAt(date.span());
        Passage near = entry.wording()
                .passage(
                        Math.max(0, date.span().start() - NEAR),
                        Math.min(entry.wording().text().length(), date.span().end() + 2));
        boolean wasAhead = written != null && day.isAfter(written.date());
        boolean wasBehind =
                written != null && written.basis() != Dated.Basis.TEXT && day.isBefore(written.date()) && date.isDay();
        boolean datesTheLine =
                written != null && written.basis().compareTo(Dated.Basis.HEADING) <= 0 && day.equals(written.date());
        boolean temporary = isRange(entry, sentence, date)
                || sentence.dates().stream()
                        .anyMatch(other -> isThisPeriod(other) && (other.shift() > 0 || !other.isDay()));
        boolean planned = clause.has(Cue.FUTURE)
                || near.has(Cue.UNTIL)
                || OpenItem.opensWith(entry, Cue.NEXT)
                || near.has(Cue.NEXT)
                || temporary;
        boolean opensLine =
                entry.wording().passage(0, date.span().start()).stems().isEmpty() && !entry.is(Form.HEADING);
        if (datesTheLine && !opensLine && (isDatedByItsText(entry) || entry.is(Form.HEADING))) {
            return 0;
        }
        boolean scheduled = clause.has(Cue.APPOINTMENT)
                || (entry.isUnder(Cue.APPOINTMENT, Cue.NEXT, Cue.FUTURE) && !entry.is(Form.HEADING))
                || (clause.has(Cue.OPEN) && !datesTheLine);
        boolean holdsUntil = UNTIL_BEFORE
                        .matcher(entry.wording().text())
                        .region(near.span().start(), date.span().start())
                        .find()
                && !clause.hasAny(Cue.PAST, Cue.HISTORY);
        if (((clause.isPast() || sentence.has(Cue.SOLVED)) && !holdsUntil) || (wasBehind && !planned)) {
            return wasAhead ? POSSIBLE : 0;
        }

        if (date.year() == 0 && written == null && ChronoUnit.DAYS.between(day, notebook.today()) > YEARLESS_DAYS) {
            return planned || scheduled ? POSSIBLE : 0;
        }
        if (wasAhead) {
            return planned || scheduled ? SURE : POSSIBLE;
        }
        if (planned && !datesTheLine) {
            return LIKELY;
        }
        return scheduled && date.isDay()
                ? (sentence.isPast() || entry.is(Form.HEADING) || clause.has(Cue.OPEN) ? POSSIBLE : LIKELY)
                : 0;
    }

    private static boolean isDatedByItsText(Entry entry) {
        Dated time = entry.time();
        return time != null && time.basis() == Dated.Basis.TEXT;
    }

    /** The date ends a stretch of days: "14–21 March", 2月10日到2月17日. */
    private static boolean isRange(Entry entry, Passage sentence, DateMention date) {
        return date.isDay()
                && RANGE_BEFORE
                        .matcher(entry.wording().text())
                        .region(
                                Math.max(sentence.span().start(), date.span().start() - NEAR),
                                Math.max(sentence.span().start(), date.span().start()))
                        .find();
    }

    private static boolean isThisPeriod(DateMention date) {
        return date.kind() == DateMention.Kind.RELATIVE && date.shift() >= 0 && date.unit() != DateMention.Unit.YEAR;
    }

    private Optional<Lapse> relative(Entry entry, Passage sentence, DateMention date) {
        Dated written = entry.time() != null ? entry.time() : entry.memory().time();
        if (isDatedByItsText(entry) || entry.wording().clauseAt(date.span()).isPast() || !isThisPeriod(date)) {
            return Optional.empty();
        }
        String words = date.span().of(entry.wording().text());
        boolean ahead = date.shift() > 0
                || date.day() > 0
                || (!date.isDay() && !entry.is(Form.HEADING) && !entry.is(Form.RECORD) && written == null)
                || sentence.hasAny(Cue.FUTURE, Cue.UNTIL, Cue.APPOINTMENT, Cue.OPEN);
        double confidence = ahead && !sentence.hasAny(Cue.HEDGE, Cue.CHANGE) ? LIKELY : POSSIBLE;
        if (written == null) {
            return Optional.of(lapse(entry, sentence, null, confidence, Message.of("notes.noAnchor", words)));
        }
        LocalDate end = date.resolveEnd(written.date());
        return end.isBefore(notebook.today())
                ? Optional.of(lapse(
                        entry, sentence, end, confidence, Message.of("notes.relativePassed", words, written.instant())))
                : Optional.empty();
    }

    private static Lapse lapse(
            Entry entry, Passage sentence, @Nullable LocalDate end, double confidence, Message reason) {
        Span span = entry.wording().sentences().size() == 1
                ? Span.whole(entry.memory().text())
                : sentence.span();
        return new Lapse(
                entry.id(),
                span,
                end == null ? null : end.atStartOfDay(ZoneOffset.UTC).toInstant(),
                confidence,
                reason);
    }
}
