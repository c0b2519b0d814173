package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.prose.Rarity;
import java.util.EnumMap;
import java.util.Map;

/** Reads the signs that two figures show. */
final class FigurePair {
    private final Map<FigureSign, Double> signs = new EnumMap<>(FigureSign.class);

    private FigurePair() {}

    /** @param fit what {@link FigureJudge} makes of them */
    static Map<FigureSign, Double> signsOf(Said<Figure> later, Said<Figure> earlier, double fit, Rarity rarity) {
        FigurePair pair = new FigurePair();
        pair.show(FigureSign.RULES_AGREE, fit >= FigureJudge.MIN_FIT);
        pair.signs.put(FigureSign.RULES_FIT, Math.min(1, fit));

        pair.compareWords(later.what().naming(), earlier.what().naming(), rarity);
        pair.compareValues(later.what(), earlier.what());
        pair.compareTraits(later.what(), earlier.what());
        return pair.signs;
    }

    private void compareWords(Naming now, Naming was, Rarity rarity) {
        double forwards = now.knowsOf(was, rarity);
        double backwards = was.knowsOf(now, rarity);
        double likeness = rarity.similarity(now.context(), was.context());

        signs.put(FigureSign.ONE_NAMED, Math.max(forwards, backwards));

        // In a large store every word is common, but the very same sentence is still rare.
        double sameSentence = now.context().size() > 2 ? likeness * likeness * likeness : 0;
        signs.put(
                FigureSign.SHARED_RARE_WORDS,
                Math.max(sameSentence, Math.tanh(new FigureJudge(rarity).rareWordsShared(now, was) / 4)));

        signs.put(FigureSign.ONE_STORY, Math.tanh(rarity.inCommon(now.background(), was.background()) / 3));
        show(FigureSign.SAME_POSSESSION, now.ownsTheSameAs(was));
        show(FigureSign.OTHER_POSSESSION, now.ownsAnotherThan(was));
        show(FigureSign.OTHER_NAME, now.namesOtherThingsThan(was));

        signs.put(FigureSign.SAME_FORM_OTHER_WORD, forwards < 1 && backwards < 1 ? likeness : 0);
    }

    private void compareValues(Figure newer, Figure older) {

        show(FigureSign.OTHER_UNIT, FigureJudge.countDifferentThings(newer, older));
        show(FigureSign.OTHER_VALUES_DIFFER, !newer.changes() && newer.hasOtherCompanionsThan(older));
        signs.put(FigureSign.NEAR_AMOUNT, newer.measure().closenessTo(older.measure()));
        show(FigureSign.SAME_PERIOD, newer.period() != null && newer.period() == older.period());
        show(
                FigureSign.GROWN,
                newer.dimension() == Dimension.COUNT && newer.measure().exceeds(older.measure()));
        boolean accrues = newer.is(Trait.ACCRUED) || older.is(Trait.ACCRUED);
        show(FigureSign.BUILT_UP, accrues && newer.measure().exceeds(older.measure()));
        show(FigureSign.SHRUNK, accrues && !newer.changes() && older.measure().exceeds(newer.measure()));
        show(FigureSign.CALENDAR, newer.dimension().isCalendar());
        show(FigureSign.TWO_DATES, newer.dimension() == Dimension.DATE && !newer.changes());
    }

    private void compareTraits(Figure newer, Figure older) {

        show(FigureSign.BOTH_IMPERSONAL, !newer.changes() && !newer.is(Trait.OWN) && !older.is(Trait.OWN));

        show(FigureSign.OLDER_PAST, !newer.changes() && !older.changes() && !older.is(Trait.STANDING));
        show(FigureSign.A_FURTHER_ONE, newer.is(Trait.FURTHER));
        show(FigureSign.TWO_OCCASIONS, newer.is(Trait.OCCASION) && older.is(Trait.OCCASION) && !newer.changes());
        show(FigureSign.GOAL_AND_FACT, newer.is(Trait.GOAL) != older.is(Trait.GOAL));
        show(FigureSign.BOTH_FIRST_PERSON, newer.is(Trait.FIRST_PERSON) && older.is(Trait.FIRST_PERSON));
    }

    private void show(FigureSign sign, boolean shown) {
        if (shown) {
            signs.put(sign, 1.0);
        }
    }
}
