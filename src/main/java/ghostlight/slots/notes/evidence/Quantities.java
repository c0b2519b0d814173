package ghostlight.slots.notes.evidence;

import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import ghostlight.slots.notes.reading.Wording;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Quantities in standing prose that a later line changes in other words: "held for 30 minutes", then "people now get 10 min". */
public final class Quantities {
    private static final int CANDIDATES = 6;
    private static final double CROWDING = 2.4;
    /** The best match must beat any other value's by this much. */
    private static final double MARGIN = 0.15;
    /** Between matches as close as this, the later evidence wins. */
    private static final double COMPARABLE = 0.5;

    private record Spot(Entry entry, Span span) {}

    private record Match(Revision revision, double strength) {}

    private final Notebook notebook;
    private final Sentry sentry;

    public Quantities(Notebook notebook) {
        this.notebook = notebook;
        sentry = notebook.sentry();
    }

    public List<Link> links() {
        Map<Spot, Match> latest = new LinkedHashMap<>();
        for (Entry evidence : notebook.entries()) {
            if (evidence.isEvidence() && evidence.wording().whole().has(Cue.CHANGE)) {
                for (Match match : matchesOf(evidence)) {
                    latest.merge(
                            new Spot(
                                    match.revision().line(),
                                    match.revision().old().span()),
                            match,
                            Quantities::better);
                }
            }
        }
        return latest.values().stream()
                .filter(match -> !isUndoneLater(match.revision()))
                .map(this::link)
                .toList();
    }

    private List<Match> matchesOf(Entry evidence) {
        List<Quantity> fresh = evidence.wording().quantities().stream()
                .filter(quantity -> isNewValue(evidence, quantity))
                .toList();
        if (fresh.isEmpty()) {
            return List.of();
        }
        Predicate<Entry> earlier = line -> (line.isRetired() || (line.isStanding() && evidence.mayFollow(line)))
                && !line.wording().quantities().isEmpty();
        Set<String> stems = new HashSet<>(evidence.wording().stems());
        stems.addAll(evidence.parentStems());
        List<Entry> lines = sentry.searchWithRetired(stems, earlier, CANDIDATES).stream()
                .map(Sentry.Hit::entry)
                .toList();
        return fresh.stream()
                .flatMap(quantity -> bestMatch(lines, evidence, quantity).stream())
                .toList();
    }

    private static boolean isNewValue(Entry evidence, Quantity quantity) {
        Wording wording = evidence.wording();
        Passage clause = wording.clauseAt(quantity.span());
        Passage sentence = wording.sentenceAt(quantity.span());
        boolean datesTheNews = quantity.kind() == Quantity.Kind.DATE
                && !clause.dates().stream()
                        .allMatch(date -> date.resolve(evidence.anchor()).isAfter(evidence.anchor()));
        return !quantity.former()
                && !datesTheNews
                && (clause.has(Cue.CHANGE) || hasBareChange(wording, sentence))
                && !wording.phraseAt(quantity.span()).hasAny(Cue.SAME, Cue.OPEN, Cue.ADDITION, Cue.RULE)
                && !wording.phraseAt(quantity.span()).negates(Cue.CHANGE)
                && !clause.isTentative()
                && !sentence.hasAny(Cue.UNDONE, Cue.HEDGE);
    }

    /** A clause that only says "changed", as in 备份留 30 天，已改, speaks for its sentence. */
    private static boolean hasBareChange(Wording wording, Passage sentence) {
        return wording.clauses().stream()
                .anyMatch(clause -> sentence.span().contains(clause.span())
                        && clause.has(Cue.CHANGE)
                        && clause.stems().size() <= 1);
    }

    private Optional<Match> bestMatch(List<Entry> lines, Entry evidence, Quantity fresh) {
        List<Match> matches = lines.stream()
                .flatMap(line -> line.wording().quantities().stream()
                        .filter(fresh::couldReplace)
                        .map(old -> Revision.of(line, old, evidence, fresh)))
                .filter(Revision::isPossible)
                .map(revision -> new Match(revision, revision.strength(sentry)))
                .sorted(Comparator.comparingDouble(Match::strength).reversed())
                .toList();
        // News whose best match has been mended already is not about the next best.
        return matches.stream()
                .findFirst()
                .filter(best -> !best.revision().line().isRetired())
                .filter(best -> matches.stream()
                        .noneMatch(other -> !other.revision()
                                        .old()
                                        .equalsInValue(best.revision().old())
                                && other.strength() > best.strength() - MARGIN));
    }

    private static Match better(Match known, Match next) {
        Entry evidence = next.revision().evidence();
        boolean byDate = Math.abs(next.strength() - known.strength()) < COMPARABLE
                && !evidence.equals(known.revision().evidence());
        boolean wins = byDate ? evidence.follows(known.revision().evidence()) : next.strength() > known.strength();
        return wins ? next : known;
    }

    /** A still later line gives the old value for the same matter. */
    private boolean isUndoneLater(Revision revision) {
        return sentry.search(revision.shared(), later -> later.follows(revision.evidence()), CANDIDATES).stream()
                .filter(hit -> hit.score() >= sentry.weight(revision.shared()) / 2)
                .flatMap(hit -> hit.entry().wording().quantities().stream())
                .anyMatch(quantity -> !quantity.former() && quantity.equalsInValue(revision.old()));
    }

    private Link link(Match match) {
        Revision revision = match.revision();
        Entry line = revision.line();
        Quantity old = revision.old();
        Entry evidence = revision.evidence();
        Passage clause = evidence.wording().clauseAt(revision.fresh().span());
        SlotKey slot = Quotes.slot("quantity/" + old.kind(), nameOf(line, old));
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
                Odds.of(match.strength(), CROWDING, notebook),
                Message.of(
                        "notes.quantity", evidence.place(), Quotes.of(clause), Quotes.shared(line, revision.shared())));
    }

    /** The words before it in its phrase, after the line's own subject if that stands elsewhere. */
    private static String nameOf(Entry line, Quantity old) {
        Wording wording = line.wording();
        Span phrase = wording.phraseAt(old.span()).span();
        String before = Quotes.name(
                wording,
                new Span(
                        Math.min(phrase.start(), old.span().start()), old.span().start()));
        String own = before.isEmpty()
                ? Quotes.name(
                        wording,
                        new Span(
                                old.span().end(),
                                Math.max(phrase.end(), old.span().end())))
                : before;
        String subject = phrase.overlaps(wording.lead().span())
                ? line.subjectName()
                : Quotes.name(wording, wording.lead().span());
        String name = Stream.of(subject, own).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
        return name.isEmpty() ? old.text() : name;
    }
}
