package ghostlight.slots.semantic;

import ghostlight.model.Progress;
import ghostlight.onnx.Entailment;
import ghostlight.slots.facts.figures.Figure;
import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.figures.FigureJudge;
import ghostlight.slots.facts.figures.Figures;
import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.prose.Rarity;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Two values that may be of one thing, and the signs seen so far. */
final class ValuePair {
    /** A chance is read as log-odds, of which this many on either side of even span a sign's range. */
    private static final double ODDS_RANGE = 6;

    private final Stated newer;
    private final Stated older;
    private final Map<ValueSign, Double> signs = new EnumMap<>(ValueSign.class);

    ValuePair(Stated newer, Stated older) {
        this.newer = newer;
        this.older = older;
    }

    Stated newer() {
        return newer;
    }

    Stated older() {
        return older;
    }

    Map<ValueSign, Double> signs() {
        return signs;
    }

    void compareMeanings(Vectors texts, double rival) {
        signs.put(ValueSign.LIKE_SENTENCE, texts.similarity(newer.sentence(), older.sentence()));
        signs.put(ValueSign.RIVAL, rival);
    }

    void compareWords(Rarity rarity, WordLinks links) {
        Figure now = newer.figure();
        Figure was = older.figure();
        boolean linked = links.join(newer, older);
        signs.put(ValueSign.ODDS_BY_WORDS, spread(Figures.chanceOf(newer.said(), older.said(), rarity)));
        show(ValueSign.LINKED_BY_WORDS, linked);
        show(ValueSign.NEWS_SPENT, !linked && links.startAt(newer));
        show(ValueSign.ONE_WORD_APART, new FigureJudge(rarity).areOneWordApart(now.naming(), was.naming()));
        show(ValueSign.NAME, now.dimension() == Dimension.NAME);
        show(ValueSign.REVISED, now.changes());
        show(ValueSign.NEWER_PAST, !now.is(Trait.STANDING) && !now.changes());
        show(ValueSign.EPISODE, now.is(Trait.EPISODE) || was.is(Trait.EPISODE));
    }

    /** Adds the signs that need entailment, which costs far more than the rest. */
    static void examine(List<ValuePair> pairs, Entailment entailment, Progress progress) {
        List<Entailment.Scores> answers = entailment.judge(
                pairs.stream().flatMap(pair -> pair.questions().stream()).toList(), progress);
        for (int at = 0; at < pairs.size(); at++) {
            pairs.get(at).hear(answers.subList(2 * at, 2 * at + 2));
        }
    }

    /** Each sentence, and the other's statement with the values made equal. */
    private List<Entailment.Pair> questions() {
        return List.of(
                new Entailment.Pair(newer.sentence(), older.with(newer.value()) + "."),
                new Entailment.Pair(older.sentence(), newer.with(older.value()) + "."));
    }

    private void hear(List<Entailment.Scores> answers) {
        signs.put(ValueSign.FITS_OLDER, spread(answers.get(0).entailment()));
        signs.put(ValueSign.FITS_NEWER, spread(answers.get(1).entailment()));
        signs.put(
                ValueSign.STILL_DISAGREES,
                (spread(answers.get(0).contradiction()) + spread(answers.get(1).contradiction())) / 2);
    }

    boolean examined() {
        return signs.containsKey(ValueSign.STILL_DISAGREES);
    }

    private static double spread(double chance) {
        return Math.max(0, Math.min(1, 0.5 + Math.log(chance / (1 - chance)) / (2 * ODDS_RANGE)));
    }

    private void show(ValueSign sign, boolean shown) {
        signs.put(sign, shown ? 1.0 : 0.0);
    }
}
