package ghostlight.slots.facts.odds;

import ghostlight.slots.facts.people.Said;
import ghostlight.slots.odds.Weights;
import java.util.Map;

/** Gives the chance that one statement replaces another. */
public interface Odds<S extends Enum<S>> {
    /** A link that is more likely wrong than right is not made. */
    double SURE_ENOUGH = 0.5;

    /** Nothing that words alone show is certain. */
    double SUREST = 0.99;

    /** Each sign is as strong as the pair shows it, from 0 to 1. */
    double chanceOf(Said<?> newer, Said<?> older, Map<S, Double> signs);

    static <S extends Enum<S>> Odds<S> of(Weights<S> weights) {
        return (newer, older, signs) -> Math.min(SUREST, weights.chanceOf(signs));
    }

    /** With the weights that {@code FitFacts}, among the tests, wrote beside the signs' class. */
    static <S extends Enum<S>> Odds<S> fitted(Class<S> signs) {
        return of(Weights.read(signs, "weights.txt"));
    }
}
