package ghostlight.slots.notes.revisions;

import ghostlight.language.Scripts;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Overlap;
import ghostlight.slots.notes.evidence.Siblings;
import ghostlight.slots.notes.index.Entry;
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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A later value that may have taken the place of a standing one.
 *
 * @param shared the words, other than numbers and units, that the two lines have in common
 */
record Revision(Entry line, Quantity old, Entry evidence, Quantity fresh, Set<String> shared) {

    static Optional<Revision> of(Entry line, Quantity old, Entry evidence, Quantity fresh) {
        Set<String> shared = new Overlap(
                        line,
                        Set.of(),
                        matterOf(line, old),
                        evidence,
                        evidence.wording().whole())
                .shared();
        return Optional.of(new Revision(line, old, evidence, fresh, shared)).filter(Revision::isPossible);
    }

    Overlap overlap() {
        Set<String> around = new HashSet<>(line.wording().phraseAt(old.span()).stems());
        if (line.is(Form.TABLE_ROW)) {
            around.addAll(line.wording().lead().stems());
        }
        return new Overlap(
                line,
                withoutValues(around, line, old),
                matterOf(line, old),
                evidence,
                evidence.wording().clauseAt(fresh.span()));
    }

    private static Set<String> matterOf(Entry line, Quantity old) {
        Set<String> stems = new HashSet<>(line.wording().stems());
        if (line.wording().lead().stems().stream().anyMatch(Key::isAttribute)
                && line.wording().isLabelled()) {
            stems.addAll(line.parentStems());
        }
        return withoutValues(stems, line, old);
    }

    private static Set<String> withoutValues(Set<String> stems, Entry line, Quantity old) {
        stems.removeIf(stem -> Character.isDigit(stem.charAt(0)) || Units.isUnit(stem));
        if (old.kind() != Quantity.Kind.PRODUCT && old.kind() != Quantity.Kind.NAME) {
            line.wording().terms().stream()
                    .filter(term -> term.span().overlaps(old.span()))
                    .forEach(term -> stems.remove(term.stem()));
        }
        return stems;
    }

    private boolean isPossible() {
        return !shared.isEmpty()
                && line.wording().quantities().stream().noneMatch(fresh::equalsInValue)
                && !(fresh.kind() == Quantity.Kind.NAME
                        && line.wording().folded().contains(Scripts.fold(fresh.text())))
                && (!line.wording().clauseAt(old.span()).has(Cue.CHANGE) || evidence.follows(line))
                && !(old.kind() == Quantity.Kind.PRODUCT && evidence.isBeside(line))
                && (!namesTheOldValue() || isBesideTheOldValue())
                && !isReading()
                && !keepsTheOldValue()
                && !isOfAnotherSubject();
    }

    /** In "v1 → v2, and 40% faster", only v2 takes the place of v1. */
    private boolean isBesideTheOldValue() {
        return laterValues()
                .filter(other -> other.former() && other.equalsInValue(old))
                .anyMatch(former -> laterValues()
                        .filter(other -> !other.former() && other.couldReplace(old))
                        .min(Comparator.comparingInt(other ->
                                Math.abs(other.span().start() - former.span().end())))
                        .filter(nearest -> nearest.span().equals(fresh.span()))
                        .isPresent());
    }

    private boolean isReading() {
        return line.statements().stream()
                .anyMatch(statement -> statement.isKeyed()
                        && statement.key().is(KeyWord.READING)
                        && !statement.key().hasAttribute());
    }

    private boolean keepsTheOldValue() {
        return repeatsOfOld()
                .map(other -> evidence.wording().phraseAt(other.span()))
                .anyMatch(phrase -> !phrase.hasAny(Cue.REMOVED, Cue.HISTORY, Cue.NEGATION)
                        && (phrase.hasAny(Cue.SAME, Cue.CHANGE, Cue.RETURN)
                                || (old.isNumber() && !Collections.disjoint(phrase.stems(), shared))));
    }

    Stream<Quantity> repeatsOfOld() {
        return laterValues().filter(other -> !other.former() && other.equalsInValue(old));
    }

    Stream<Quantity> laterValues() {
        return (old.kind() == Quantity.Kind.NAME
                        ? evidence.wording().names()
                        : evidence.wording().quantities())
                .stream().filter(other -> other.kind() == old.kind());
    }

    boolean namesTheOldValue() {
        return laterValues().anyMatch(other -> other.former() && other.equalsInValue(old));
    }

    /** The evidence names a case, an owner or a ticket that the line is not about. */
    private boolean isOfAnotherSubject() {
        Passage clause = evidence.wording().clauseAt(fresh.span());
        Key conditions = Key.conditionsIn(
                evidence.wording().phraseAt(fresh.span()).text().replaceFirst("^.* so ", ""));
        boolean otherCase = !conditions.isEmpty() && !context().parts().containsAll(conditions.parts());
        return otherCase
                || (isLeftToPlainValues() && hasOtherKey())
                || Siblings.haveOtherOwners(line, evidence)
                || Siblings.areOtherTickets(line, evidence, clause);
    }

    /** Both lines name an attribute plainly, so their keys and subjects decide. */
    boolean isLeftToPlainValues() {
        return Stream.of(statedAt(line, old), statedAt(evidence, fresh))
                        .allMatch(stated -> stated.filter(
                                        statement -> statement.key().hasAttribute())
                                .isPresent())
                && !namesTheOldValue();
    }

    private Key context() {
        return line.wording().asKey().plus(line.subject());
    }

    /** The evidence states its value plainly, of something that the line does not name. */
    boolean hasOtherKey() {
        Optional<Statement> earlier = statedAt(line, old);
        return statedAt(evidence, fresh)
                .filter(later -> earlier.isPresent()
                        || later.namesItsSubject()
                        || later.key().hasAttribute())
                .filter(later -> later.key().parts().stream()
                        .anyMatch(part ->
                                !Key.isAttribute(part) && !context().parts().contains(part)))
                .filter(later -> earlier.filter(statement -> isWithin(statement.key(), later.key()))
                        .isEmpty())
                .isPresent();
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
}
