package ghostlight.slots.notes.revisions;

import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Lead;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.evidence.SlotNames;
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
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Values in standing prose that a later line may change in other words: "held for 30 minutes", then "people now get 10 min". */
public final class Revisions {
    private static final int CANDIDATES = 6;
    /** The rest of a long row of numbers is not looked at. */
    private static final int MOST_VALUES = 12;

    private final Notebook notebook;
    private final Sentry sentry;
    private final NewValues newValues;
    /** A line that names the old value is worth a look, however many others share more words. */
    private final Map<String, List<Entry>> byFormerValue = new HashMap<>();

    public Revisions(Notebook notebook) {
        this.notebook = notebook;
        sentry = notebook.sentry();
        newValues = new NewValues(notebook.entries().size());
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
        return quantity.normal() + new TreeSet<>(quantity.units());
    }

    /** Lines that earlier fixes took out are searched too: they show what a piece of news was about. */
    public void search(Consumer<Lead> found) {
        notebook.flatMap(
                notebook.entries().stream()
                        .filter(line -> line.isStanding() || line.isRetired())
                        .toList(),
                this::leadsOn,
                found);
    }

    private List<Lead> leadsOn(Entry line) {
        List<Lead> leads = new ArrayList<>();
        if (!line.is(Form.CODE) && !line.is(Form.HEADING) && !line.isUnder(Cue.HISTORY)) {
            List<Quantity> values = Stream.concat(
                            line.wording().quantities().stream(),
                            notebook.isVast() ? Stream.empty() : line.wording().names().stream())
                    .filter(old -> isWorthASearch(old) && isPresentValue(line, old))
                    .limit(MOST_VALUES)
                    .toList();
            if (!values.isEmpty()) {
                search(line, values, leads::add);
            }
        }
        return leads;
    }

    private static boolean isPresentValue(Entry line, Quantity old) {
        Wording wording = line.wording();
        Passage clause = wording.clauseAt(old.span());
        boolean story = wording.quantities().stream()
                .anyMatch(other -> other.former()
                        && other.kind() == old.kind()
                        && clause.span().contains(other.span()));
        boolean triedOnce = !old.isNumber() && old.kind() != Quantity.Kind.CLOCK && clause.isPast();
        return !story
                && !triedOnce
                && !clause.hasAny(Cue.PAST, Cue.HISTORY, Cue.HEDGE, Cue.DELIBERATE, Cue.SAME, Cue.STAMP)
                && wording.tickets().stream().noneMatch(ticket -> ticket.span().contains(old.span()));
    }

    private boolean isWorthASearch(Quantity old) {
        return !notebook.isVast() || old.kind() == Quantity.Kind.VERSION || byFormerValue.containsKey(keyOf(old));
    }

    /** Only a named old value or a version can tie two lines. */
    private static boolean mayBeTied(Entry evidence, List<Quantity> values) {
        return values.stream()
                .anyMatch(old -> old.kind() == Quantity.Kind.VERSION
                        || evidence.wording().quantities().stream()
                                .anyMatch(other -> other.former() && other.equalsInValue(old)));
    }

    private void search(Entry line, List<Quantity> values, Consumer<Lead> found) {
        Set<String> stems = new HashSet<>(line.wording().stems());
        stems.addAll(line.parentStems());
        Set<Entry> later = new LinkedHashSet<>();
        sentry.search(stems, newValues.mayReplace(values), evidence -> mayRevise(evidence, line, values), CANDIDATES)
                .forEach(hit -> later.add(hit.entry()));
        values.stream()
                .flatMap(old -> byFormerValue.getOrDefault(keyOf(old), List.of()).stream()
                        .limit(CANDIDATES))
                .filter(evidence -> mayRevise(evidence, line, values))
                .forEach(later::add);
        for (Quantity old : values) {
            List<Revision> revisions = new ArrayList<>();
            for (Entry evidence : later) {
                for (Quantity fresh : newValues.in(evidence)) {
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
                && couldReplace(newValues.in(evidence), values)
                && (!notebook.isVast() || mayBeTied(evidence, values))
                && (evidence.wording().whole().has(Cue.CHANGE)
                        || (evidence.time() != null && !evidence.isBeside(line))
                        || evidence.wording().quantities().stream().anyMatch(Quantity::former));
    }

    private static boolean couldReplace(List<Quantity> fresh, List<Quantity> old) {
        for (Quantity one : fresh) {
            for (Quantity other : old) {
                if (one.couldReplace(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Lead lead(Revision revision, List<Revision> rivals) {
        long readings = rivals.stream()
                .filter(other -> other.shared().containsAll(revision.shared()))
                .map(Revision::evidence)
                .distinct()
                .count();
        Clues clues = RevisionClues.of(revision, notebook);
        // A change that names the old value is no mere reading.
        clues.with(Clue.SERIES, clues.has(Clue.NAMES_OLD_VALUE) ? 0 : Math.log((double) readings));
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
        SlotKey slot = SlotNames.key(
                "quantity/" + old.kind() + old.units(), SlotNames.of(line, old.span(), revision.shared()));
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
