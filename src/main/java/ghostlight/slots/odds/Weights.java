package ghostlight.slots.odds;

import ghostlight.language.WordLists;
import java.util.EnumMap;
import java.util.Map;

/** A logistic model: what each sign adds to the log-odds. */
public record Weights<S extends Enum<S>>(double bias, Map<S, Double> bySign) {
    public static final String BIAS = "bias";

    /** Reads a resource beside the signs' class, with a name and a weight on each line. */
    public static <S extends Enum<S>> Weights<S> read(Class<S> signs, String resource) {
        Map<S, Double> bySign = new EnumMap<>(signs);
        double bias = 0;
        for (String line : WordLists.entries(signs, resource)) {
            String[] nameAndWeight = line.split(" ", -1);
            double weight = Double.parseDouble(nameAndWeight[1]);
            if (nameAndWeight[0].equals(BIAS)) {
                bias = weight;
            } else {
                bySign.put(Enum.valueOf(signs, nameAndWeight[0]), weight);
            }
        }
        return new Weights<>(bias, bySign);
    }

    public double chanceOf(Map<S, Double> signs) {
        double logOdds = bias;
        for (Map.Entry<S, Double> weight : bySign.entrySet()) {
            logOdds += weight.getValue() * signs.getOrDefault(weight.getKey(), 0.0);
        }
        return 1 / (1 + Math.exp(-logOdds));
    }
}
