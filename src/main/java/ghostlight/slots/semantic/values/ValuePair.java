package ghostlight.slots.semantic.values;

import ghostlight.model.Link;
import ghostlight.onnx.Entailment;
import ghostlight.slots.facts.figures.Figure;
import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.figures.FigureJudge;
import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.figures.Naming;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.semantic.index.Vectors;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two values that may be of one thing, and the signs seen so far. */
public final class ValuePair {
    /** Entailment is read as log-odds, of which this many on either side of even span the sign's range. */
    private static final double ODDS_RANGE = 6;

    private final Stated newer;
    private final Stated older;
    private final @Nullable Link byWords;
    private final Map<ValueSign, Double> signs = new EnumMap<>(ValueSign.class);

    ValuePair(Stated newer, Stated older, @Nullable Link byWords) {
        this.byWords = byWords;
        this.newer = newer;
        this.older = older;
    }

    public Stated newer() {
        return newer;
    }

    public Stated older() {
        return older;
    }

    /** The link that the word rules made between the two, if they made one. */
    public Optional<Link> byWords() {
        return Optional.ofNullable(byWords);
    }

    public Map<ValueSign, Double> signs() {
        return signs;
    }

    void compareMeanings(Vectors texts) {
        signs.put(ValueSign.LIKE_TOPIC, texts.similarity(newer.topic(), older.topic()));
        signs.put(ValueSign.LIKE_SENTENCE, texts.similarity(newer.sentence(), older.sentence()));
        signs.put(ValueSign.LIKE_MEMORY, texts.similarity(newer.opening(), older.opening()));
        signs.put(ValueSign.LIKE_LABEL, texts.similarity(newer.label(), older.label()));
    }

    void compareWords(Rarity rarity) {
        Naming now = newer.figure().naming();
        Naming was = older.figure().naming();
        FigureJudge judge = new FigureJudge(rarity);
        show(ValueSign.WORDS_AGREE, judge.agrees(newer.said(), older.said()));
        signs.put(
                ValueSign.SHARED_SUBJECT,
                (rarity.coverage(now.subject(), was.background()) + rarity.coverage(was.subject(), now.background()))
                        / 2);
        signs.put(ValueSign.SHARED_RARE_WORDS, Math.tanh(judge.rareWordsShared(now, was) / 4));
        show(ValueSign.SHARED_COMPOUND, now.sharesACompoundWith(was));
        show(ValueSign.SAME_UNIT, now.countsTheSameAs(was));
        show(ValueSign.OTHER_UNIT, FigureJudge.countDifferentThings(newer.figure(), older.figure()));
        show(ValueSign.OTHER_MODIFIER, now.narrowsOtherwiseThan(was));
        show(ValueSign.ONE_WORD_APART, judge.areOneWordApart(now, was));
        show(ValueSign.OTHER_NAME, now.namesOtherThingsThan(was));
        compareValues(newer.figure(), older.figure());
        compareTenses(newer.figure(), older.figure());
    }

    private void compareValues(Figure now, Figure was) {
        show(ValueSign.NAMES_FORMER, now.amounts().contains(was.amount()));
        signs.put(ValueSign.NEAR_AMOUNT, now.measure().closenessTo(was.measure()));
        show(ValueSign.SAME_PERIOD, now.period() != null && now.period() == was.period());
        show(ValueSign.OTHER_VALUES_DIFFER, now.hasOtherCompanionsThan(was));
        show(ValueSign.CALENDAR, now.dimension().isCalendar());
        show(ValueSign.TWO_DATES, now.dimension() == Dimension.DATE && !now.changes());
        show(ValueSign.NAME, now.dimension() == Dimension.NAME);
    }

    private void compareTenses(Figure now, Figure was) {
        show(ValueSign.REVISED, now.changes());
        show(ValueSign.BOTH_STANDING, now.is(Trait.STANDING) && was.is(Trait.STANDING));
        show(ValueSign.NEWER_PAST, !now.is(Trait.STANDING) && !now.changes());
        show(ValueSign.OLDER_PAST, !was.is(Trait.STANDING) && !was.changes() && !now.changes());
        show(ValueSign.EPISODE, now.is(Trait.EPISODE) || was.is(Trait.EPISODE));
        show(ValueSign.TALLY, now.is(Trait.TALLY) || was.is(Trait.TALLY));
        show(
                ValueSign.GROWN,
                (now.is(Trait.TALLY) || was.is(Trait.TALLY)) && now.measure().exceeds(was.measure()));
        show(ValueSign.GOAL_AND_FACT, now.is(Trait.GOAL) != was.is(Trait.GOAL));
        show(ValueSign.BOTH_OWN, now.is(Trait.OWN) && was.is(Trait.OWN));
    }

    /** Each sentence, and the other's statement with the values made equal. */
    List<Entailment.Pair> questions() {
        return List.of(
                new Entailment.Pair(newer.sentence(), older.with(newer.value()) + "."),
                new Entailment.Pair(older.sentence(), newer.with(older.value()) + "."));
    }

    public boolean examined() {
        return signs.containsKey(ValueSign.STILL_DISAGREES);
    }

    void hear(List<Entailment.Scores> answers) {
        signs.put(ValueSign.FITS_OLDER, spread(answers.get(0).entailment()));
        signs.put(ValueSign.FITS_NEWER, spread(answers.get(1).entailment()));
        signs.put(
                ValueSign.STILL_DISAGREES,
                (spread(answers.get(0).contradiction()) + spread(answers.get(1).contradiction())) / 2);
    }

    private static double spread(double chance) {
        return Math.max(0, Math.min(1, 0.5 + Math.log(chance / (1 - chance)) / (2 * ODDS_RANGE)));
    }

    private void show(ValueSign sign, boolean shown) {
        signs.put(sign, shown ? 1.0 : 0.0);
    }
}
