package ghostlight.slots.notes.evidence;

import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.KeyWord;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Units;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A later quantity that may have taken the place of a standing one.
 *
 * @param shared the words, other than numbers and units, that the two lines have in common
 */
record Revision(Entry line, Quantity old, Entry evidence, Quantity fresh, Set<String> shared) {
    private static final double EVEN_ODDS = 0.5;

    static Revision of(Entry line, Quantity old, Entry evidence, Quantity fresh) {
        Set<String> shared =
                Closures.common(line.wording().stems(), evidence.wording().stems());
        shared.addAll(Closures.common(line.wording().stems(), evidence.parentStems()));
        shared.removeIf(Revision::isNumberOrUnit);
        return new Revision(line, old, evidence, fresh, shared);
    }

    boolean isPossible() {
        return !shared.isEmpty() && isPresentValue() && !keepsTheOldValue() && !isOfAnotherSubject();
    }

    private boolean isPresentValue() {
        Passage clause = line.wording().clauseAt(old.span());
        List<Quantity> all = line.wording().quantities();
        boolean story =
                all.stream().anyMatch(other -> other.former() && clause.span().contains(other.span()));
        boolean reading = line.statements().stream()
                .anyMatch(statement -> statement.isKeyed()
                        && statement.key().is(KeyWord.READING)
                        && !statement.key().hasAttribute());
        boolean triedOnce = old.kind() == Quantity.Kind.PRODUCT && (clause.isPast() || evidence.isBeside(line));
        return !story
                && !reading
                && !triedOnce
                && all.stream().noneMatch(fresh::equalsInValue)
                && (!clause.has(Cue.CHANGE) || evidence.follows(line))
                && !clause.hasAny(Cue.PAST, Cue.HISTORY, Cue.DONE, Cue.HEDGE, Cue.DELIBERATE, Cue.SAME)
                && !line.is(Form.HEADING)
                && !line.isUnder(Cue.HISTORY);
    }

    private boolean keepsTheOldValue() {
        return repeatsOfOld()
                .map(other -> evidence.wording().phraseAt(other.span()))
                .anyMatch(phrase -> !phrase.hasAny(Cue.REMOVED, Cue.HISTORY, Cue.NEGATION)
                        && (phrase.hasAny(Cue.SAME, Cue.CHANGE, Cue.RETURN)
                                || (old.kind() != Quantity.Kind.PRODUCT
                                        && !Collections.disjoint(phrase.stems(), shared))));
    }

    private Stream<Quantity> repeatsOfOld() {
        return evidence.wording().quantities().stream().filter(other -> !other.former() && other.equalsInValue(old));
    }

    /** The evidence names a case, a thing or a heading that the line is not about. */
    private boolean isOfAnotherSubject() {
        Key context = Key.of(line.wording().undated()).plus(line.subject());
        Key conditions =
                Key.conditionsIn(evidence.wording().clauseAt(fresh.span()).text());
        boolean otherCase = !context.parts().containsAll(conditions.parts());
        Optional<Statement> later = statedAt(evidence, fresh);
        Optional<Statement> earlier = statedAt(line, old);
        if (otherCase || later.isEmpty()) {
            return otherCase;
        }
        boolean foreignWords = later.get().key().parts().stream()
                .anyMatch(part -> !Key.isAttribute(part) && !context.parts().contains(part));
        boolean leftToPlainValues =
                earlier.filter(statement -> statement.key().hasAttribute()).isPresent()
                        && later.get().key().hasAttribute();
        return leftToPlainValues
                || (foreignWords
                        && (earlier.isPresent()
                                || later.get().namesItsSubject()
                                || later.get().key().hasAttribute())
                        && earlier.filter(statement ->
                                        isWithin(statement.key(), later.get().key()))
                                .isEmpty());
    }

    private static boolean isWithin(Key earlier, Key later) {
        return earlier.size() >= 2 && later.parts().containsAll(earlier.parts());
    }

    private static Optional<Statement> statedAt(Entry entry, Quantity quantity) {
        return entry.statements().stream()
                .filter(statement -> statement.value().span().overlaps(quantity.span()))
                .findFirst();
    }

    /** The old and the new value, with their units where both lines state them plainly. */
    List<Span> valueSpans() {
        return statedAt(line, old)
                .flatMap(earlier -> statedAt(evidence, fresh)
                        .filter(later ->
                                later.value().shape() == earlier.value().shape())
                        .map(later ->
                                List.of(earlier.value().span(), later.value().span())))
                .orElse(List.of(old.span(), fresh.span()));
    }

    /** For {@link Odds}. Words beside the two quantities count twice. */
    double strength(Sentry sentry) {
        Set<String> around = wordsAroundOld();
        Set<String> near = Closures.common(
                around, evidence.wording().clauseAt(fresh.span()).stems());
        near.addAll(Closures.common(around, evidence.parentStems()));
        double overlap = 0.45 * Math.min(2, sentry.weight(near))
                + 0.45 * Math.min(3, sentry.weight(shared))
                + sentry.share(near, around);
        List<Quantity> formers = evidence.wording().quantities().stream()
                .filter(other -> other.former() && other.kind() == old.kind())
                .toList();
        double naming = formers.stream().anyMatch(old::equalsInValue)
                ? 1
                : !formers.isEmpty() ? -0.7 : repeatsOfOld().findAny().isPresent() ? 0.4 : 0;
        double sameUnit = fresh.sharesUnitWith(old) || !old.isNumber() ? 0.5 : 0;
        return overlap + naming + sameUnit - Odds.wordiness(evidence) - Odds.wordiness(line) - EVEN_ODDS;
    }

    private Set<String> wordsAroundOld() {
        Set<String> stems = new HashSet<>(line.wording().phraseAt(old.span()).stems());
        if (line.is(Form.TABLE_ROW)) {
            stems.addAll(line.wording().lead().stems());
        }
        stems.removeIf(Revision::isNumberOrUnit);
        return stems;
    }

    private static boolean isNumberOrUnit(String stem) {
        return Character.isDigit(stem.charAt(0)) || Units.isUnit(stem);
    }
}
