package ghostlight.slots.notes.evidence;

import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import ghostlight.slots.notes.reading.Wording;
import ghostlight.slots.notes.values.Returns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Values in standing prose that a later line may change in other words: "held for 30 minutes", then "people now get 10 min". */
final class Revisions {
    private static final int CANDIDATES = 6;
    /** A pasted table is no news. */
    private static final int MOST_VALUES = 12;

    private final Notebook notebook;
    private final Sentry sentry;
    private final Map<Entry, List<Quantity>> newValues = new HashMap<>();
    /** A line that names the old value is worth a look, however many others share more words. */
    private final Map<String, List<Entry>> byFormerValue = new HashMap<>();

    Revisions(Notebook notebook) {
        this.notebook = notebook;
        sentry = notebook.sentry();
        for (Entry entry : notebook.entries()) {
            for (Quantity quantity : entry.isEvidence() ? entry.wording().quantities() : List.<Quantity>of()) {
                if (quantity.former()) {
                    byFormerValue
                            .computeIfAbsent(keyOf(quantity), unused -> new ArrayList<>())
                            .add(entry);
                }
            }
        }
    }

    private static String keyOf(Quantity quantity) {
        return quantity.text() + quantity.units();
    }

    /** Lines that earlier fixes took out are searched too: they show what a piece of news was about. */
    void search(Consumer<Lead> found) {
        for (Entry line : notebook.entries()) {
            if ((line.isStanding() || line.isRetired())
                    && !line.is(Form.CODE)
                    && !line.is(Form.HEADING)
                    && !line.isUnder(Cue.HISTORY)) {
                List<Quantity> values = Stream.concat(
                                line.wording().quantities().stream(), line.wording().names().stream())
                        .filter(old -> Revision.isPresentValue(line, old))
                        .limit(MOST_VALUES)
                        .toList();
                if (!values.isEmpty()) {
                    search(line, values, found);
                }
            }
        }
    }

    private void search(Entry line, List<Quantity> values, Consumer<Lead> found) {
        Set<String> stems = new HashSet<>(line.wording().stems());
        stems.addAll(line.parentStems());
        Set<Entry> later = new LinkedHashSet<>();
        sentry.search(stems, evidence -> mayRevise(evidence, line, values), CANDIDATES)
                .forEach(hit -> later.add(hit.entry()));
        values.stream()
                .flatMap(old -> byFormerValue.getOrDefault(keyOf(old), List.of()).stream()
                        .limit(CANDIDATES))
                .filter(evidence -> mayRevise(evidence, line, values))
                .forEach(later::add);
        for (Quantity old : values) {
            List<Revision> revisions = new ArrayList<>();
            for (Entry evidence : later) {
                for (Quantity fresh : newValuesIn(evidence)) {
                    if (fresh.couldReplace(old)) {
                        Revision.of(line, old, evidence, fresh).ifPresent(revisions::add);
                    }
                }
            }
            revisions.forEach(revision -> found.accept(lead(revision, revisions)));
        }
    }

    private boolean mayRevise(Entry evidence, Entry line, List<Quantity> values) {
        return (line.isRetired() || evidence.mayFollow(line))
                && evidence.isEvidence()
                && newValuesIn(evidence).stream()
                        .anyMatch(fresh -> values.stream().anyMatch(fresh::couldReplace))
                && (evidence.wording().whole().has(Cue.CHANGE)
                        || (evidence.time() != null && !evidence.isBeside(line))
                        || evidence.wording().quantities().stream().anyMatch(Quantity::former));
    }

    private List<Quantity> newValuesIn(Entry evidence) {
        return newValues.computeIfAbsent(evidence, unused -> {
            Wording wording = evidence.wording();
            Stream<Quantity> names = wording.whole().has(Cue.CHANGE)
                    ? wording.names().stream().filter(name -> Revision.isTarget(wording, name))
                    : Stream.empty();
            return wording.quantities().size() > MOST_VALUES || evidence.isUnder(Cue.OPEN, Cue.NEXT, Cue.HEDGE)
                    ? List.of()
                    : Stream.concat(wording.quantities().stream(), names)
                            .filter(quantity -> isNewValue(evidence, quantity))
                            .toList();
        });
    }

    private static boolean isNewValue(Entry evidence, Quantity quantity) {
        Wording wording = evidence.wording();
        Passage clause = wording.clauseAt(quantity.span());
        Passage phrase = wording.phraseAt(quantity.span());
        boolean isDay = quantity.kind() == Quantity.Kind.DATE || quantity.kind() == Quantity.Kind.WEEKDAY;
        boolean datesTheNews = isDay
                && (!clause.has(Cue.CHANGE)
                        || (quantity.kind() == Quantity.Kind.DATE
                                && !clause.dates().stream()
                                        .allMatch(date ->
                                                date.resolve(evidence.anchor()).isAfter(evidence.anchor()))));
        return !quantity.former()
                && !datesTheNews
                && !phrase.hasAny(Cue.OPEN, Cue.ADDITION, Cue.RULE, Cue.HISTORY)
                && !(phrase.has(Cue.SAME) && !Revision.isTarget(wording, quantity) && !phrase.has(Cue.CHANGE))
                && !phrase.negates(Cue.CHANGE)
                && phrase.spansOf(Cue.SAME).stream()
                        .noneMatch(same -> wording.folded().startsWith(" to ", same.end()))
                && !clause.isTentative()
                && !wording.isQuotedSpeech(quantity.span())
                && !wording.sentenceAt(quantity.span()).has(Cue.UNDONE)
                && !isMereThought(wording, quantity)
                && wording.tickets().stream().noneMatch(ticket -> ticket.span().contains(quantity.span()));
    }

    /** "They asked for less, so it is 24 now" was more than a thought. */
    private static boolean isMereThought(Wording wording, Quantity quantity) {
        return wording.sentenceAt(quantity.span()).has(Cue.HEDGE)
                && !wording.clauseAt(quantity.span()).text().startsWith("so ");
    }

    private Lead lead(Revision revision, List<Revision> rivals) {
        long readings = rivals.stream()
                .filter(other -> other.shared().containsAll(revision.shared()))
                .map(Revision::evidence)
                .distinct()
                .count();
        Clues clues = revision.clues(notebook);
        // A change that names the old value is no mere reading.
        clues.with(Clue.SERIES, clues.of(Clue.NAMES_OLD_VALUE) > 0 ? 0 : Math.log((double) readings));
        return new Lead(
                Suspicion.REVISED,
                revision.line(),
                revision.old().span(),
                revision.evidence(),
                revision.fresh().span(),
                clues,
                confidence ->
                        Lead.asserting(isUndoneLater(revision) ? List.of() : List.of(link(revision, confidence))));
    }

    /** A still later line gives the old value for the same matter. */
    private boolean isUndoneLater(Revision revision) {
        return (revision.old().kind() == Quantity.Kind.NAME
                        && Returns.after(
                                revision.evidence(),
                                revision.line(),
                                revision.old().span(),
                                sentry))
                || sentry.search(revision.shared(), later -> later.follows(revision.evidence()), CANDIDATES).stream()
                        .filter(hit -> hit.score() >= sentry.weight(revision.shared()) / 2)
                        .flatMap(hit -> Stream.concat(
                                hit.entry().wording().quantities().stream(), hit.entry().wording().names().stream()))
                        .anyMatch(quantity -> !quantity.former() && quantity.equalsInValue(revision.old()));
    }

    private static Link link(Revision revision, double confidence) {
        Entry line = revision.line();
        Quantity old = revision.old();
        Entry evidence = revision.evidence();
        Passage clause = evidence.wording().clauseAt(revision.fresh().span());
        SlotKey slot =
                Quotes.slot("quantity/" + old.kind() + old.units(), SlotNames.of(line, old.span(), revision.shared()));
        // Another tool takes other options, so its name cannot just be put into a command.
        boolean inCommand =
                old.kind() == Quantity.Kind.PRODUCT && line.wording().isQuoted(old.span());
        Span reach = inCommand
                ? line.wording().sentenceAt(old.span()).span()
                : line.wording().phraseAt(old.span()).span();
        Span stale = revision.valueSpans().get(0);
        Span fresh = revision.valueSpans().get(1);
        return Link.inferred(
                evidence.claim(clause.span(), slot, fresh.of(evidence.wording().text()), fresh),
                line.claim(reach, slot, stale.of(line.wording().text()), inCommand ? null : stale),
                Relation.SUPERSEDES,
                confidence,
                Message.of(
                        "notes.quantity",
                        evidence.place(),
                        Quotes.of(evidence.wording().whole(), clause),
                        Quotes.shared(line, revision.shared())));
    }
}
