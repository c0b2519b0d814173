package ghostlight.slots.notes.revisions;

import ghostlight.language.Scripts;
import ghostlight.slots.notes.evidence.Lengths;
import ghostlight.slots.notes.evidence.Overlap;
import ghostlight.slots.notes.evidence.Siblings;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import java.util.Collections;
import java.util.stream.Stream;

/** What speaks for a revision, and against it. */
final class RevisionClues {
    private static final double MOST_OF_THE_NAME = 0.7;

    private final Revision revision;
    private final Entry line;
    private final Entry evidence;
    private final Quantity old;
    private final Quantity fresh;
    private final Overlap overlap;
    private final Passage clause;
    private final boolean namesOld;
    private final boolean changeInClause;
    private final boolean changeInLine;
    private final Neighbours oldNeighbours;
    private final Neighbours freshNeighbours;

    private RevisionClues(Revision revision) {
        this.revision = revision;
        line = revision.line();
        evidence = revision.evidence();
        old = revision.old();
        fresh = revision.fresh();
        overlap = revision.overlap();
        clause = overlap.news();
        namesOld = revision.namesTheOldValue();
        changeInClause = clause.has(Cue.CHANGE)
                || revision.laterValues()
                        .anyMatch(other -> other.former() && clause.span().contains(other.span()));
        changeInLine = changeInClause || evidence.wording().whole().has(Cue.CHANGE);
        oldNeighbours = Neighbours.of(line.wording(), old);
        freshNeighbours = Neighbours.of(evidence.wording(), fresh);
    }

    static Clues of(Revision revision, Notebook notebook) {
        return new RevisionClues(revision).gather(notebook);
    }

    private Clues gather(Notebook notebook) {
        Clues clues = overlap.clues(notebook);
        addChangeClues(clues);
        addValueClues(clues);
        addSubjectClues(clues);
        boolean bareNumbers = clues.has(Clue.BARE_NUMBERS) && old.kind() != Quantity.Kind.VERSION;
        boolean pastAmount = clause.has(Cue.PAST) && old.kind() == Quantity.Kind.AMOUNT;
        return clues.onlyAskIf(!changeInLine && (bareNumbers || pastAmount))
                .onlyAskIf(revision.isLeftToPlainValues())
                .tiedIf(isTied(clues));
    }

    private void addChangeClues(Clues clues) {
        long newValues = revision.laterValues().filter(other -> !other.former()).count();
        clues.with(Clue.NAMES_OLD_VALUE, namesOld)
                .with(
                        Clue.NAMES_OTHER_VALUE,
                        !namesOld && revision.laterValues().anyMatch(Quantity::former))
                .with(
                        Clue.REPEATS_OLD_VALUE,
                        changeInClause && revision.repeatsOfOld().findAny().isPresent())
                .with(Clue.CHANGE_IN_CLAUSE, changeInClause)
                .with(Clue.CHANGE_IN_LINE, changeInLine)
                .with(Clue.TARGET_OF_CHANGE, NewValues.isTarget(evidence.wording(), fresh))
                .with(Clue.MANY_VALUES, Math.log((double) Math.max(1, newValues)))
                .with(
                        Clue.TELLS_OF_THE_PAST,
                        line.wording().sentenceAt(old.span()).isPast());
    }

    private void addValueClues(Clues clues) {
        Quantity.Kind kind = old.kind();
        boolean sameUnit = old.isNumber() && fresh.sharesUnitWith(old);
        boolean sameNoun = oldNeighbours.countsTheSameAs(freshNeighbours);
        boolean sameBefore = oldNeighbours.followsTheSameWordAs(freshNeighbours);
        boolean unlike = old.isNumber() && !sameUnit && !sameNoun;
        clues.with(Clue.SAME_UNIT, sameUnit)
                .with(Clue.SAME_NOUN, sameNoun)
                .with(
                        Clue.OTHER_NOUN,
                        unlike
                                && (!freshNeighbours.after().isEmpty()
                                        || !fresh.units().isEmpty()))
                .with(Clue.SAME_WORD_BEFORE, sameBefore)
                .with(Clue.BARE_NUMBERS, unlike && !sameBefore)
                .with(Clue.HIGHER_VERSION, isHigherVersion())
                .with(Clue.FAR_APART, fresh.distanceFrom(old))
                .with(
                        Clue.TIMES,
                        kind == Quantity.Kind.CLOCK || kind == Quantity.Kind.WEEKDAY || kind == Quantity.Kind.DATE)
                .with(Clue.PRODUCTS, kind == Quantity.Kind.PRODUCT)
                .with(Clue.NAMES, kind == Quantity.Kind.NAME);
    }

    private void addSubjectClues(Clues clues) {
        Passage phrase = line.wording().phraseAt(old.span());
        clues.with(Clue.OTHER_KEY, revision.hasOtherKey())
                .with(Clue.OTHER_SUBJECT, !namesOld && Siblings.haveOwnSubjects(line, evidence, clause))
                .with(
                        Clue.SIBLING,
                        !Scripts.hasHan(phrase.text()) && Siblings.areQualifiedApart(line, phrase, evidence))
                .with(Clue.SAME_TICKET, Siblings.shareATicket(line, evidence))
                .with(Clue.KNOWN_ATTRIBUTE, phrase.stems().stream().anyMatch(Key::isAttribute))
                .with(Clue.CALLED_CURRENT, phrase.has(Cue.CURRENT));
    }

    private boolean isHigherVersion() {
        return old.kind() == Quantity.Kind.VERSION && fresh.kind() == old.kind() && fresh.isAbove(old);
    }

    /** The news names the old value, or a higher version of the same numbered thing, beside a word that stands by the old value too. */
    private boolean isTied(Clues clues) {
        if (!Lengths.isBrief(line)
                || line.wording().clauseAt(old.span()).isPast()
                || line.isUnder(Cue.SOLVED)
                || line.wording().isQuotedSpeech(old.span())
                || line.wording().whole().has(Cue.LACK)
                || revision.laterValues().filter(Quantity::former).count() > 1) {
            return false;
        }
        if (changesItByName(clues)) {
            return true;
        }
        // Round numbers recur, so one everyday word beside them ties nothing.
        boolean byChance = clues.has(Clue.ONE_WORD) && clues.of(Clue.COMMON_WORDS) > 1;
        boolean oneMatter = !byChance && !Collections.disjoint(overlap.name(), clause.stems());
        return switch (old.kind()) {
            case AMOUNT -> namesOld && fresh.sharesUnitWith(old) && oneMatter;
            case VERSION ->
                isHigherVersion()
                        && evidence.time() != null
                        && (namesOld
                                ? oldNeighbours.followsTheSameWordAs(freshNeighbours)
                                        || leadsWithTheSameTicket()
                                        || standUnderOneName()
                                : leadsWithTheSameTicket() && clause.has(Cue.CHANGE));
            case NAME, COUNT -> false;
            default -> namesOld && oneMatter;
        };
    }

    /** "The seed digest goes out at 07:00", then "Moved the seed digest to 08:30". */
    private boolean changesItByName(Clues clues) {
        return (old.kind() == Quantity.Kind.CLOCK || old.kind() == Quantity.Kind.WEEKDAY || clues.has(Clue.SAME_UNIT))
                && evidence.time() != null
                && clues.of(Clue.SHARED_NAME) >= MOST_OF_THE_NAME
                && Stream.of(Clue.SHARED_PHRASE, Clue.CHANGE_IN_CLAUSE, Clue.TARGET_OF_CHANGE)
                        .allMatch(clues::has)
                && Stream.of(Clue.SIBLING, Clue.OTHER_SUBJECT, Clue.NAMES_OTHER_VALUE, Clue.MANY_VALUES)
                        .noneMatch(clues::has);
    }

    /** A heading above each names the same thing, in two words or more. */
    private boolean standUnderOneName() {
        return line.trail().stream()
                .anyMatch(heading -> Overlap.common(heading.stems(), evidence.parentStems()).stream()
                                .filter(stem -> !Scripts.hasHan(stem) && !Key.isAttribute(stem))
                                .count()
                        > 1);
    }

    private boolean leadsWithTheSameTicket() {
        return Siblings.shareATicket(line, evidence)
                && line.wording().tickets().stream()
                        .anyMatch(ticket -> line.wording().lead().span().overlaps(ticket.span()));
    }
}
