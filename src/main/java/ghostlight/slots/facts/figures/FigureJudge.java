package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.prose.Rarity;

/** Scores how surely two figures are values of one thing. Below {@link #MIN_FIT} they are taken to be unrelated. */
public final class FigureJudge {
    static final double MIN_FIT = 0.3;

    private static final double NAMED_FORMER_BONUS = 0.3;
    private static final double SAME_UNIT_BONUS = 0.1;
    private static final double ELSEWHERE_IN_MEMORY = 0.7;
    private static final double LEAST_CLOSENESS = 0.2;
    /** One word that is shared both ways makes 2 at most. */
    private static final double SEVERAL_RARE_WORDS = 2.2;

    private static final int RETOLD_TERMS = 4;

    private final Rarity rarity;

    public FigureJudge(Rarity rarity) {
        this.rarity = rarity;
    }

    private static boolean isOwnState(Figure figure) {
        return figure.is(Trait.OWN) && figure.is(Trait.STANDING);
    }

    double fit(Said<Figure> later, Said<Figure> earlier) {
        Figure newer = later.what();
        Figure older = earlier.what();
        if (!Succession.mayReplaceAny(newer) || !Succession.couldReplace(later, earlier)) {
            return 0;
        }
        double byStory = tellOfOneMatter(newer, older) ? MIN_FIT : 0;
        return countDifferentThings(newer, older)
                ? byStory
                : Math.max(byStory, Math.max(newer.changes() ? revised(newer, older) : 0, restated(newer, older)));
    }

    /** How many words each sentence shares with the other's memory and with few others. */
    public double rareWordsShared(Naming one, Naming other) {
        return rarity.inCommon(one.context(), other.background()) + rarity.inCommon(other.context(), one.background());
    }

    public boolean areOneWordApart(Naming one, Naming other) {
        return one.isCloserToSomethingElseThan(other) && rarity.similarity(one.context(), other.context()) >= 0.4;
    }

    /** In passing, people word one fact of theirs in many ways, but come back to the same few uncommon words. */
    private boolean tellOfOneMatter(Figure newer, Figure older) {
        Naming now = newer.naming();
        Naming was = older.naming();
        boolean otherUnits = !now.counted().isEmpty() && !was.counted().isEmpty() && !now.countsTheSameAs(was);
        return !otherUnits
                && isOwnState(newer)
                && isOwnState(older)
                && !areOneWordApart(now, was)
                && newer.is(Trait.GOAL) == older.is(Trait.GOAL)
                && !newer.dimension().isCalendar()
                && newer.measure().closenessTo(older.measure()) >= LEAST_CLOSENESS
                && !newer.hasOtherCompanionsThan(older)
                && !now.namesOtherThingsThan(was)
                && now.subject().sharedWith(was.background()) + was.subject().sharedWith(now.background()) > 0
                && rareWordsShared(now, was) >= SEVERAL_RARE_WORDS;
    }

    /** The newer one says that it is a change, so the question is only of what. */
    private double revised(Figure newer, Figure older) {
        Naming now = newer.naming();
        Naming was = older.naming();
        int shared = now.context().sharedWith(was.context());
        double near =
                Math.max(rarity.coverage(now.subject(), was.context()), rarity.coverage(was.subject(), now.context()));
        if (shared == 0 || (shared == 1 && !newer.mentionsValueOf(older) && near < 0.5)) {
            return 0;
        }
        return 0.7 * rarity.similarity(now.context(), was.context())
                + 0.3 * near
                + (newer.mentionsValueOf(older) ? NAMED_FORMER_BONUS : 0)
                + (now.countsTheSameAs(was) ? SAME_UNIT_BONUS : 0);
    }

    /** Nothing says that there was a change, so both must plainly name the same thing. */
    private double restated(Figure newer, Figure older) {
        Naming now = newer.naming();
        Naming was = older.naming();
        double forwards = named(was, now);
        double backwards = named(now, was);
        double oneWay = Math.max(forwards, backwards);
        double bothWays = Math.min(forwards, backwards);
        if (newer.is(Trait.GOAL) != older.is(Trait.GOAL)
                || newer.is(Trait.EPISODE)
                || now.namesOtherThingsThan(was)
                || (oneWay == 0 && !now.countsTheSameAs(was))) {
            return 0;
        }
        double context = rarity.similarity(now.context(), was.context());
        boolean same;
        if (!newer.is(Trait.STANDING)) {
            // One event, told twice with different sums.
            same = newer.dimension() == Dimension.MONEY
                    && bothWays >= 0.5
                    && context >= 0.6
                    && now.context().sharedWith(was.context()) >= RETOLD_TERMS;
        } else if (now.countsTheSameAs(was)) {
            same = oneWay >= 0.5 || unitIsEnough(newer, older) || now.sharesACompoundWith(was);
        } else if (newer.dimension() == Dimension.DATE || !older.is(Trait.STANDING)) {
            same = bothWays >= 0.75 && context >= 0.5;
        } else if (newer.dimension() == Dimension.WEEKDAY) {
            // Weekdays are mentioned all the time, and one shared word is common by chance.
            same = now.context().sharedWith(was.context()) > 1 && bothWays >= 0.3;
        } else {
            boolean rivalled = now.isCloserToSomethingElseThan(was) && !now.sharesACompoundWith(was);
            same = !rivalled && (bothWays >= 0.3 || (oneWay >= 0.7 && context >= 0.25));
        }
        return same ? MIN_FIT + 0.3 * bothWays + 0.3 * context : 0;
    }

    /** Whether counting the same thing makes two figures one, whatever else stands near them. */
    private static boolean unitIsEnough(Figure newer, Figure older) {
        boolean dailyTarget = newer.is(Trait.GOAL) && newer.period() != null && newer.period() == older.period();
        boolean bare = newer.naming().near().isEmpty() || older.naming().near().isEmpty();
        boolean tallies = newer.is(Trait.TALLY) && older.is(Trait.TALLY);
        return dailyTarget
                || (older.is(Trait.STANDING) && (bare || tallies))
                || newer.naming().counted().sharedWith(older.naming().counted()) > 1;
    }

    /** How much of what stands near one value the other memory mentions. */
    private double named(Naming one, Naming other) {
        if (one.near().sharedWith(other.background()) == 0) {
            return 0;
        }
        return Math.max(
                rarity.coverage(one.near(), other.context()),
                ELSEWHERE_IN_MEMORY * rarity.coverage(one.near(), other.background()));
    }

    /** "3 Thai restaurants" and "5 Greek restaurants", or "3 cats" and "2 dogs". */
    public static boolean countDifferentThings(Figure newer, Figure older) {
        Naming now = newer.naming();
        Naming was = older.naming();
        if (now.counted().isEmpty() || was.counted().isEmpty()) {
            return newer.dimension() == Dimension.COUNT
                    && !now.counted().equals(was.counted())
                    && (!newer.changes() || !now.subject().meets(was.subject()))
                    && !now.counted().meets(was.background())
                    && !was.counted().meets(now.background());
        }
        if (now.countsTheSameAs(was)) {
            return !newer.changes()
                    && !now.counted().equals(was.counted())
                    && !now.counted().isWithin(was.background())
                    && !was.counted().isWithin(now.background());
        }
        return !newer.changes()
                || (!now.counted().isWithin(was.context()) && !was.counted().isWithin(now.context()));
    }
}
