package ghostlight.slots.notes.odds;

import ghostlight.language.WordLists;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A logistic model for each suspicion: from a lead's clues to the chance that it is right, evidence and all. */
public final class Odds {
    /** In the weights of a suspicion, the bias follows those of the clues. */
    public static final int BIAS = Clue.values().length;

    /** Nothing that words alone show is certain. */
    public static final double SUREST = 0.97;
    /** Keeps a look-alike below any chance that is asserted. */
    private static final double LOOK_ALIKE = 0.55;

    private final Map<Suspicion, double[]> weights;

    /** @param weights by the clues' ordinals */
    public Odds(Map<Suspicion, double[]> weights) {
        this.weights = new EnumMap<>(weights);
    }

    /** With the weights that {@code FitWeights}, among the tests, wrote to {@code weights.txt}. */
    public static Odds fitted() {
        Map<String, List<String>> sections = WordLists.sections(Odds.class, "weights.txt");
        Map<Suspicion, double[]> weights = new EnumMap<>(Suspicion.class);
        for (Suspicion suspicion : Suspicion.values()) {
            double[] own = new double[BIAS + 1];
            for (String line : sections.getOrDefault(suspicion.name(), List.of())) {
                String[] nameAndWeight = line.split(" ", -1);
                int index = nameAndWeight[0].equals("bias")
                        ? BIAS
                        : List.of(Clue.values()).indexOf(Clue.valueOf(nameAndWeight[0]));
                own[index] = Double.parseDouble(nameAndWeight[1]);
            }
            weights.put(suspicion, own);
        }
        return new Odds(weights);
    }

    public double chanceOf(Suspicion suspicion, Clues clues) {
        double[] own = Objects.requireNonNull(weights.get(suspicion));
        double chance = 1 / (1 + Math.exp(-own[BIAS] - clues.weighedBy(own)));
        return clues.onlyAsk() ? LOOK_ALIKE * chance : chance;
    }
}
