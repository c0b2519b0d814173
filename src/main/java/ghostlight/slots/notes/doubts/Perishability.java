package ghostlight.slots.notes.doubts;

import ghostlight.language.WordLists;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** A logistic model of the chance that a memory with these signs has perished. */
public record Perishability(double bias, Map<Sign, Double> weights) {
    private static final String BIAS = "bias";

    /** With the weights that {@code FitPerishability}, among the tests, wrote to {@code weights.txt}. */
    public static Perishability fitted() {
        Map<String, Double> byName = new HashMap<>();
        for (String line : WordLists.entries(Perishability.class, "weights.txt")) {
            String[] nameAndWeight = line.split(" ", -1);
            byName.put(nameAndWeight[0], Double.parseDouble(nameAndWeight[1]));
        }
        Map<Sign, Double> weights = new EnumMap<>(Sign.class);
        for (Sign sign : Sign.values()) {
            weights.put(sign, byName.getOrDefault(sign.name(), 0.0));
        }
        return new Perishability(byName.getOrDefault(BIAS, 0.0), weights);
    }

    public double chanceOf(Profile profile) {
        double logOdds = bias;
        for (Map.Entry<Sign, Double> sign : profile.signs().entrySet()) {
            logOdds += sign.getValue() * weights.getOrDefault(sign.getKey(), 0.0);
        }
        return 1 / (1 + Math.exp(-logOdds));
    }
}
