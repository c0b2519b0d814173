package ghostlight.slots.notes.dates;

import ghostlight.language.DateMention;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Lapse;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.slots.Inference;
import ghostlight.slots.notes.evidence.Lead;
import ghostlight.slots.notes.evidence.Quotes;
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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plans and temporary states whose date may have passed, and relative dates that nothing anchors. */
public final class Lapses {

    private static final int LONGEST_PLAN = 300;

    private final Notebook notebook;

    public Lapses(Notebook notebook) {
        this.notebook = notebook;
    }

    public void search(Consumer<Lead> found) {
        for (Entry entry : notebook.standing()) {
            if (!entry.wording().dates().isEmpty() && speaksOfThePresent(entry)) {
                for (Passage sentence : entry.wording().sentences()) {
                    passedDateIn(entry, sentence).ifPresent(date -> addLeads(entry, sentence, date, found));
                }
            }
        }
    }

    private boolean speaksOfThePresent(Entry entry) {
        return !entry.is(Form.CODE)
                && entry.wording().text().length() <= 3 * LONGEST_PLAN
                && !entry.wording().opensWith(Cue.SOLVED)
                && !entry.isUnder(Cue.HISTORY, Cue.RULE)
                && Stamps.dateOf(entry, notebook).isEmpty();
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
                dates.stream().filter(DateClues::liesAhead).max(byEnd);
        return (entry.is(Form.HEADING)
                        ? relative.or(() -> calendar)
                        : calendar.or(() -> relative.filter(date -> !DateClues.isDatedByItsText(entry))))
                .filter(date -> DateClues.isUnanchored(entry, date)
                        || date.resolveEnd(anchor).isBefore(notebook.today()))
                .filter(date -> !entry.wording().phraseAt(date.span()).has(Cue.HISTORY))
                .filter(date -> date.month() > 0
                        ? !sentence.has(Cue.RECURRING) || Limits.include(entry, date)
                        : !sentence.hasAny(Cue.RECURRING, Cue.RULE));
    }

    private static LocalDate anchorOf(Entry entry) {
        Dated written = entry.time();
        return written != null && (entry.is(Form.HEADING) || !DateClues.isDatedByItsText(entry))
                ? written.date()
                : entry.anchor();
    }

    private void addLeads(Entry entry, Passage sentence, DateMention date, Consumer<Lead> found) {
        String words = date.span().of(entry.wording().text());
        LocalDate end = DateClues.isUnanchored(entry, date) ? null : date.resolveEnd(anchorOf(entry));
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
        found.accept(lead(entry, span, end, DateClues.of(entry, sentence, date, notebook), reason));
        boolean headsPlans = (entry.is(Form.HEADING)
                        || entry.wording().folded().stripTrailing().endsWith(":"))
                && (date.month() == 0 || Limits.include(entry, date));
        for (Entry child : headsPlans ? notebook.childrenOf(entry) : List.<Entry>of()) {
            if (child.is(Form.ITEM)
                    && child.wording().dates().isEmpty()
                    && !child.wording().whole().isPast()) {
                found.accept(lead(
                        child,
                        Span.whole(child.memory().text()),
                        end,
                        DateClues.of(entry, sentence, date, notebook)
                                .with(Clue.UNDER_LAPSED_HEADING, true)
                                .with(
                                        Clue.UNFINISHED,
                                        sentence.has(Cue.OPEN)
                                                || child.wording().opensWith(Cue.OPEN))
                                .onlyAskIf(notebook.isCrowded()
                                        && !child.wording().whole().has(Cue.OPEN)),
                        end == null ? reason : Message.of("notes.underLapsed", Quotes.of(sentence))));
            }
        }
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
