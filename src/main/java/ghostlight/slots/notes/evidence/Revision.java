package ghostlight.slots.notes.evidence;

import ghostlight.language.Scripts;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.KeyWord;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Units;
import ghostlight.slots.notes.reading.Wording;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A later value that may have taken the place of a standing one.
 *
 * @param shared the words, other than numbers and units, that the two lines have in common
 */
record Revision(Entry line, Quantity old, Entry evidence, Quantity fresh, Set<String> shared) {
    private static final Pattern LEADS_TO = Pattern.compile(
            "(?:\\b(?:to|now|is now|now with|now on|now at|now using|with)|→|->|[到为成至]|改用|换用|统一用|改由)[ `]{0,3}[$€£¥v]?$");
    private static final int LOOK_BACK = 14;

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

    static boolean isPresentValue(Entry line, Quantity old) {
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

    /** The words before it make it the outcome of a change. */
    static boolean isTarget(Wording wording, Quantity value) {
        int start = value.span().start();
        return LEADS_TO.matcher(wording.folded())
                .region(Math.max(0, start - LOOK_BACK), start)
                .useTransparentBounds(true)
                .find();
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

    private Stream<Quantity> repeatsOfOld() {
        return laterValues().filter(other -> !other.former() && other.equalsInValue(old));
    }

    private Stream<Quantity> laterValues() {
        return (old.kind() == Quantity.Kind.NAME
                        ? evidence.wording().names()
                        : evidence.wording().quantities())
                .stream().filter(other -> other.kind() == old.kind());
    }

    private boolean namesTheOldValue() {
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
    private boolean isLeftToPlainValues() {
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
    private boolean hasOtherKey() {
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

    Clues clues(Notebook notebook) {
        Wording told = evidence.wording();
        Passage clause = told.clauseAt(fresh.span());
        Passage oldPhrase = line.wording().phraseAt(old.span());
        Set<String> around = new HashSet<>(oldPhrase.stems());
        if (line.is(Form.TABLE_ROW)) {
            around.addAll(line.wording().lead().stems());
        }
        boolean namesOld = namesTheOldValue();
        boolean changes = clause.has(Cue.CHANGE)
                || laterValues()
                        .anyMatch(other -> other.former() && clause.span().contains(other.span()));
        Neighbours mine = Neighbours.of(line.wording(), old);
        Neighbours theirs = Neighbours.of(told, fresh);
        boolean sameUnit = old.isNumber() && fresh.sharesUnitWith(old);
        boolean sameNoun = mine.countsTheSameAs(theirs);
        boolean sameBefore = mine.followsTheSameWordAs(theirs);
        return new Overlap(line, withoutValues(around, line, old), matterOf(line, old), evidence, clause)
                .clues(notebook)
                .with(Clue.NAMES_OLD_VALUE, namesOld)
                .with(Clue.NAMES_OTHER_VALUE, !namesOld && laterValues().anyMatch(Quantity::former))
                .with(
                        Clue.REPEATS_OLD_VALUE,
                        changes && repeatsOfOld().findAny().isPresent())
                .with(Clue.SAME_UNIT, sameUnit)
                .with(Clue.SAME_NOUN, sameNoun)
                .with(
                        Clue.OTHER_NOUN,
                        !sameUnit
                                && !sameNoun
                                && old.isNumber()
                                && (!theirs.after().isEmpty() || !fresh.units().isEmpty()))
                .with(Clue.SAME_WORD_BEFORE, sameBefore)
                .with(Clue.CHANGE_IN_CLAUSE, changes)
                .with(Clue.CHANGE_IN_LINE, changes || told.whole().has(Cue.CHANGE))
                .with(Clue.TARGET_OF_CHANGE, isTarget(told, fresh))
                .with(Clue.OTHER_KEY, hasOtherKey())
                .with(Clue.OTHER_SUBJECT, !namesOld && Siblings.haveOwnSubjects(line, evidence, clause))
                .with(Clue.SIBLING, !Scripts.hasHan(oldPhrase.text()) && Siblings.areNamedIn(line, oldPhrase, evidence))
                .with(Clue.SAME_TICKET, Siblings.shareATicket(line, evidence))
                .with(Clue.KNOWN_ATTRIBUTE, oldPhrase.stems().stream().anyMatch(Key::isAttribute))
                .with(Clue.CALLED_CURRENT, oldPhrase.has(Cue.CURRENT))
                .with(
                        Clue.HIGHER_VERSION,
                        old.kind() == Quantity.Kind.VERSION && fresh.kind() == old.kind() && fresh.isAbove(old))
                .with(Clue.BARE_NUMBERS, old.isNumber() && !sameUnit && !sameNoun && !sameBefore)
                .with(Clue.FAR_APART, fresh.distanceFrom(old))
                .with(
                        Clue.TIMES,
                        old.kind() == Quantity.Kind.CLOCK
                                || old.kind() == Quantity.Kind.WEEKDAY
                                || old.kind() == Quantity.Kind.DATE)
                .with(Clue.PRODUCTS, old.kind() == Quantity.Kind.PRODUCT)
                .with(Clue.NAMES, old.kind() == Quantity.Kind.NAME)
                .with(Clue.MANY_VALUES, Math.log((double) Math.max(
                        1, laterValues().filter(other -> !other.former()).count())))
                .with(
                        Clue.TELLS_OF_THE_PAST,
                        line.wording().sentenceAt(old.span()).isPast())
                .onlyAskIf(old.isNumber()
                        && !sameUnit
                        && !sameNoun
                        && !sameBefore
                        && !changes
                        && !told.whole().has(Cue.CHANGE)
                        && old.kind() != Quantity.Kind.VERSION)
                .onlyAskIf(isLeftToPlainValues()
                        || (!changes
                                && !told.whole().has(Cue.CHANGE)
                                && clause.has(Cue.PAST)
                                && old.kind() == Quantity.Kind.AMOUNT))
                .tiedIf(isTied(around, clause, sameBefore));
    }

    /** The news names the old value, or a higher version of the same numbered thing, beside a word that stands by the old value too. */
    private boolean isTied(Set<String> around, Passage clause, boolean sameBefore) {
        if (!Overlap.isBrief(line)
                || line.wording().clauseAt(old.span()).isPast()
                || line.isUnder(Cue.SOLVED)
                || line.wording().isQuotedSpeech(old.span())
                || line.wording().whole().has(Cue.LACK)
                || laterValues().filter(Quantity::former).count() > 1) {
            return false;
        }
        boolean oneMatter = !Collections.disjoint(around, clause.stems());
        return switch (old.kind()) {
            case AMOUNT -> namesTheOldValue() && fresh.sharesUnitWith(old) && oneMatter;
            case VERSION ->
                fresh.kind() == old.kind()
                        && fresh.isAbove(old)
                        && evidence.time() != null
                        && (namesTheOldValue()
                                ? sameBefore || leadsWithTheSameTicket()
                                : leadsWithTheSameTicket() && clause.has(Cue.CHANGE));
            case NAME, COUNT -> false;
            default -> namesTheOldValue() && oneMatter;
        };
    }

    private boolean leadsWithTheSameTicket() {
        return Siblings.shareATicket(line, evidence)
                && line.wording().tickets().stream()
                        .anyMatch(ticket -> line.wording().lead().span().overlaps(ticket.span()));
    }
}
