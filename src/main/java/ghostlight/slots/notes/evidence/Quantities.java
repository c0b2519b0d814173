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
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.KeyWord;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Units;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Numbers in standing prose that a later line changes in other words: "held for 30 minutes", then "people now get 10 min". */
public final class Quantities {
    private static final int CANDIDATES = 6;
    private static final double EVEN_ODDS = 0.5;
    private static final double CROWDING = 2.4;
    private static final double MARGIN = 0.15;

    private record Place(Entry entry, Span span) {}

    private record Match(
            Entry line, Quantity old, Entry evidence, Quantity fresh, Set<String> shared, double strength) {}

    private final Notebook notebook;
    private final Sentry sentry;

    public Quantities(Notebook notebook) {
        this.notebook = notebook;
        sentry = notebook.sentry();
    }

    public List<Link> links() {
        Map<Place, Match> latest = new LinkedHashMap<>();
        for (Entry evidence : notebook.entries()) {
            if (evidence.isEvidence() && evidence.wording().whole().has(Cue.CHANGE)) {
                for (Quantity fresh : evidence.wording().quantities()) {
                    if (isNewValue(evidence, fresh)) {
                        bestMatch(evidence, fresh)
                                .ifPresent(match -> latest.merge(
                                        new Place(match.line(), match.old().span()), match, Quantities::better));
                    }
                }
            }
        }
        return latest.values().stream()
                .filter(match -> !isConfirmedLater(match))
                .map(this::link)
                .toList();
    }

    private static Match better(Match known, Match next) {
        boolean comparable = Math.abs(next.strength() - known.strength()) < 0.5;
        boolean byDate = comparable && !next.evidence().equals(known.evidence());
        boolean wins = byDate ? next.evidence().follows(known.evidence()) : next.strength() > known.strength();
        return wins ? next : known;
    }

    private static boolean isNewValue(Entry evidence, Quantity quantity) {
        Passage clause = evidence.wording().clauseAt(quantity.span());
        Passage sentence = evidence.wording().sentenceAt(quantity.span());
        boolean datesTheNews = quantity.kind() == Quantity.Kind.DATE
                && !clause.dates().stream()
                        .allMatch(date -> date.resolve(evidence.anchor()).isAfter(evidence.anchor()));
        return !quantity.former()
                && !datesTheNews
                && (clause.has(Cue.CHANGE) || isBareChange(evidence, sentence))
                && !evidence.wording().phraseAt(quantity.span()).hasAny(Cue.SAME, Cue.OPEN, Cue.ADDITION)
                && !clause.isTentative()
                && !sentence.hasAny(Cue.UNDONE, Cue.HEDGE);
    }

    /** A clause that only says "changed", as in 备份留 30 天，已改, speaks for its sentence. */
    private static boolean isBareChange(Entry evidence, Passage sentence) {
        return evidence.wording().clauses().stream()
                .anyMatch(clause -> sentence.span().contains(clause.span())
                        && clause.has(Cue.CHANGE)
                        && clause.stems().size() <= 1);
    }

    /** Of the numbers that it could replace, the one whose neighbouring words fit best, if it fits clearly best. */
    private Optional<Match> bestMatch(Entry evidence, Quantity fresh) {
        List<Match> matches = sentry
                .search(
                        evidence.wording().stems(),
                        line -> line.isStanding()
                                && evidence.mayFollow(line)
                                && !line.wording().quantities().isEmpty(),
                        CANDIDATES)
                .stream()
                .map(Sentry.Hit::entry)
                .flatMap(line -> line.wording().quantities().stream()
                        .filter(old -> isReplaceable(line, old, evidence, fresh))
                        .map(old -> match(line, old, evidence, fresh)))
                .sorted(Comparator.comparingDouble(Match::strength).reversed())
                .toList();
        return matches.stream()
                .findFirst()
                .filter(best -> !best.shared().isEmpty()
                        && matches.stream()
                                .noneMatch(other -> !other.old().equalsInValue(best.old())
                                        && other.strength() > best.strength() - MARGIN));
    }

    private static boolean isReplaceable(Entry line, Quantity old, Entry evidence, Quantity fresh) {
        Passage clause = line.wording().clauseAt(old.span());
        boolean restated = evidence.wording().quantities().stream()
                .anyMatch(other -> !other.former()
                        && other.equalsInValue(old)
                        && other.units().isEmpty() == fresh.units().isEmpty()
                        && !isLeft(evidence, other, fresh));
        boolean upToDate = line.wording().quantities().stream().anyMatch(fresh::equalsInValue);
        boolean story = line.wording().quantities().stream()
                .anyMatch(other -> other.former() && clause.span().contains(other.span()));
        boolean unordered = story || (clause.has(Cue.CHANGE) && !evidence.follows(line));
        return fresh.couldReplace(old)
                && !old.former()
                && !restated
                && !upToDate
                && !unordered
                && !line.is(Form.HEADING)
                && !clause.hasAny(Cue.PAST, Cue.HISTORY, Cue.DONE, Cue.HEDGE, Cue.DELIBERATE, Cue.SAME)
                && !line.isUnder(Cue.HISTORY)
                && !isReading(line);
    }

    /** "qwen deleted", in the line that brings in gemma. */
    private static boolean isLeft(Entry evidence, Quantity old, Quantity fresh) {
        Passage clause = evidence.wording().clauseAt(old.span());
        return clause.hasAny(Cue.REMOVED, Cue.HISTORY) && !clause.span().contains(fresh.span());
    }

    private static boolean isReading(Entry line) {
        return line.statements().stream()
                .anyMatch(statement -> statement.isKeyed()
                        && statement.key().is(KeyWord.READING)
                        && !statement.key().hasAttribute());
    }

    private Match match(Entry line, Quantity old, Entry evidence, Quantity fresh) {
        Set<String> around = wordsAround(line, old);
        Set<String> near = Closures.common(
                around, evidence.wording().clauseAt(fresh.span()).stems());
        Set<String> shared =
                Closures.common(line.wording().stems(), evidence.wording().stems());
        shared.addAll(Closures.common(line.wording().stems(), evidence.parentStems()));
        shared.removeIf(stem -> Character.isDigit(stem.charAt(0)) || Units.isUnit(stem));
        near.addAll(Closures.common(around, evidence.parentStems()));
        near.retainAll(shared);
        boolean named =
                evidence.wording().quantities().stream().anyMatch(other -> other.former() && other.equalsInValue(old));
        boolean otherFormer = !named
                && evidence.wording().quantities().stream()
                        .anyMatch(other -> other.former() && other.kind() == old.kind());
        double strength = 0.45 * Math.min(2, sentry.weight(near))
                + 0.45 * Math.min(3, sentry.weight(shared))
                + sentry.share(near, around)
                + (fresh.sharesUnitWith(old) || !old.isNumber() ? 0.5 : 0)
                + (named ? 1 : 0)
                - (otherFormer ? 0.7 : 0)
                - (differInSubject(line, old, evidence, fresh) ? 1.5 : 0)
                - Odds.wordiness(evidence)
                - Odds.wordiness(line)
                - EVEN_ODDS;
        return new Match(line, old, evidence, fresh, shared, strength);
    }

    /** Both were read as plain statements, and those were not found to share a slot. */
    private static boolean differInSubject(Entry line, Quantity old, Entry evidence, Quantity fresh) {
        Key conditions =
                Key.conditionsIn(evidence.wording().clauseAt(fresh.span()).text());
        Key oldConditions = Key.conditionsIn(line.wording().clauseAt(old.span()).text() + " " + line.subjectName());
        boolean otherCase = !conditions.isEmpty()
                && !oldConditions.isEmpty()
                && Collections.disjoint(conditions.parts(), oldConditions.parts());
        return otherCase
                || (statedAt(line, old).isPresent() && statedAt(evidence, fresh).isPresent());
    }

    private static Optional<Statement> statedAt(Entry entry, Quantity quantity) {
        return entry.statements().stream()
                .filter(statement -> statement.value().span().overlaps(quantity.span())
                        && statement.key().hasAttribute())
                .findFirst();
    }

    private static Set<String> wordsAround(Entry line, Quantity quantity) {
        Set<String> stems =
                new HashSet<>(line.wording().phraseAt(quantity.span()).stems());
        if (line.is(Form.TABLE_ROW)) {
            stems.addAll(line.wording().lead().stems());
        }
        stems.removeIf(stem -> Character.isDigit(stem.charAt(0)));
        return stems;
    }

    /** A still later line gives the old number for the same matter. */
    private boolean isConfirmedLater(Match match) {
        return sentry.search(match.shared(), later -> later.follows(match.evidence()), CANDIDATES).stream()
                .anyMatch(hit -> hit.score() >= sentry.weight(match.shared()) / 2
                        && hit.entry().wording().quantities().stream()
                                .anyMatch(quantity -> !quantity.former() && quantity.equalsInValue(match.old())));
    }

    private static String nameOf(Match match, Passage phrase) {
        String words = Quotes.of(phrase).replace(match.old().text(), "…");
        return match.line().is(Form.TABLE_ROW)
                ? Quotes.of(match.line().wording().lead()) + " · " + words
                : words;
    }

    private Link link(Match match) {
        // Another tool takes other options, so its name cannot just be put into a command.
        boolean inCommand = match.old().kind() == Quantity.Kind.PRODUCT
                && match.line().wording().isQuoted(match.old().span());
        Passage phrase = match.line().wording().phraseAt(match.old().span());
        Passage clause = match.evidence().wording().clauseAt(match.fresh().span());
        String shared = Quotes.shared(match.line(), match.shared());
        SlotKey slot = Quotes.slot("quantity", nameOf(match, phrase));
        return Link.inferred(
                match.evidence()
                        .claim(
                                clause.span(),
                                slot,
                                match.fresh().text(),
                                match.fresh().span()),
                match.line()
                        .claim(
                                phrase.span(),
                                slot,
                                match.old().text(),
                                inCommand ? null : match.old().span()),
                Relation.SUPERSEDES,
                Odds.of(match.strength(), CROWDING, notebook),
                Message.of("notes.quantity", match.evidence().place(), Quotes.of(clause), shared));
    }
}
