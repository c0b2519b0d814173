package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.Topics;
import java.util.Set;

/** Rules out that one figure replaces another, however alike their words are. */
public final class Succession {
    private Succession() {}

    /** Whether two figures differ, and their order, their people and their periods allow that one replaced the other. */
    public static boolean leavesRoomFor(Said<Figure> later, Said<Figure> earlier) {
        // People keep a limit for each of several things, all in one form of words.
        boolean twoLimits = isSetLimit(later.what())
                && isSetLimit(earlier.what())
                && later.what()
                        .naming()
                        .isCloserToSomethingElseThan(earlier.what().naming());
        return !twoLimits
                && !later.what().repeats(earlier.what())
                && mayFollow(later, earlier)
                && (samePerson(later, earlier) || mentions(later, earlier) || mentions(earlier, later));
    }

    /** Whether anything but a lack of shared words speaks against one replacing the other. */
    static boolean couldReplace(Said<Figure> later, Said<Figure> earlier) {
        Figure newer = later.what();
        Figure older = earlier.what();
        boolean comparable = newer.changes()
                ? !older.is(Trait.EPISODE) || newer.mentionsValueOf(older)
                : !older.is(Trait.EPISODE) && !newer.is(Trait.EPISODE) && newer.is(Trait.GOAL) == older.is(Trait.GOAL);
        return comparable
                && !newer.naming().isAboutAnotherThingThan(older.naming())
                && samePerson(later, earlier)
                && mayFollow(later, earlier)
                && !newer.naming().narrowsOtherwiseThan(older.naming());
    }

    /** A figure in the past tense replaces nothing, unless it is a change or a sum of money that is told again. */
    static boolean mayReplaceAny(Figure figure) {
        return figure.changes()
                || figure.is(Trait.STANDING)
                || (figure.dimension() == Dimension.MONEY && !figure.is(Trait.EPISODE));
    }

    private static boolean isSetLimit(Figure figure) {
        return figure.is(Trait.GOAL) && !figure.changes();
    }

    private static boolean mayFollow(Said<Figure> later, Said<Figure> earlier) {
        Figure newer = later.what();
        Figure older = earlier.what();
        boolean otherPeriod = newer.dimension() != Dimension.FREQUENCY && newer.hasOtherPeriodThan(older);
        Figure.Former former = newer.former();
        return !otherPeriod
                && !newer.isOnlyWishedBeside(older)
                && !mayBeOneAmountInOtherUnits(newer, older)
                && !newer.mayBeAdviceOn(older)
                && !newer.naming().isSiblingOf(older.naming())
                && (former == null || former.amount().equals(older.amount()))
                && later.follows(earlier);
    }

    /** The seeming owner in "the quilt for my niece has 30 blocks" may be one whom the speaker only mentions. */
    private static boolean mentions(Said<Figure> speaker, Said<Figure> other) {
        if (!(speaker.what().is(Trait.OWN) || speaker.what().is(Trait.FIRST_PERSON))
                || (speaker.what().is(Trait.PERSONAL) && other.what().is(Trait.PERSONAL))) {
            return false;
        }
        Subject owner = other.what().subject();
        if (other.person().isUnidentified()) {
            return true;
        }
        Set<String> terms = Topics.of(owner.relative().isEmpty() ? owner.name() : owner.relative());
        return !terms.isEmpty() && speaker.what().naming().background().containsAll(terms);
    }

    /** "The fee was raised" names no person, and may be about anyone's. */
    private static boolean samePerson(Said<Figure> later, Said<Figure> earlier) {
        String name = later.what().subject().name();
        return later.person().key().equals(earlier.person().key())
                || (later.what().changes() && later.what().subject().equals(Subject.UNSAID))
                || (!name.isEmpty() && earlier.what().naming().near().contains(Topics.stem(name)));
    }

    /** As "$600" and "4300元", or "75 kg" and "150斤", may be. Within one language, words of change settle it. */
    private static boolean mayBeOneAmountInOtherUnits(Figure newer, Figure older) {
        boolean otherCurrency = newer.measure().isInAnotherCurrencyThan(older.measure());
        if (newer.is(Trait.IN_CHINESE) == older.is(Trait.IN_CHINESE)) {
            return otherCurrency && !newer.changes();
        }
        return otherCurrency
                || (newer.dimension() == Dimension.COUNT && !newer.naming().countsTheSameAs(older.naming()));
    }
}
