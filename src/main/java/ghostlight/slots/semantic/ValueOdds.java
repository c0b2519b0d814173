package ghostlight.slots.semantic;

import ghostlight.slots.odds.Weights;

/**
 * The chance that a pair's newer value replaces its older one.
 *
 * @param quick for a pair that the entailment model has not examined
 */
record ValueOdds(Weights<ValueSign> quick, Weights<ValueSign> full) {
    /** With the weights that {@code FitValues}, among the tests, wrote. */
    static final ValueOdds FITTED =
            new ValueOdds(Weights.read(ValueSign.class, "quick.txt"), Weights.read(ValueSign.class, "full.txt"));

    /** From below this quick chance, entailment hardly ever lifts a pair to a link. */
    static final double WORTH_EXAMINING = 0.04;

    double chanceOf(ValuePair pair) {
        return (pair.examined() ? full : quick).chanceOf(pair.signs());
    }
}
