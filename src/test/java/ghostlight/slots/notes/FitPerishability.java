package ghostlight.slots.notes;

import ghostlight.slots.notes.doubts.Perishability;
import ghostlight.slots.notes.doubts.Profile;
import ghostlight.slots.notes.doubts.Sign;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits the weights of the doubts to the profiles of labelled stores. */
final class FitPerishability {
    private static final double SHRINKAGE = 1.5;

    private FitPerishability() {}

    /** A line that is asserted needs no question, and teaches nothing about those that do. */
    static List<Regression.Row> rowsOf(LabelledStore store, List<Profile> unasserted) {
        return unasserted.stream()
                .map(profile -> new Regression.Row(
                        Stream.of(Sign.values())
                                .mapToDouble(sign -> profile.signs().getOrDefault(sign, 0.0))
                                .toArray(),
                        store.worthAsking(profile.entry().memory()),
                        store.weight()))
                .toList();
    }

    static Perishability fit(List<Regression.Row> rows) {
        Sign[] signs = Sign.values();
        double[] weights = Regression.fit(rows, new int[signs.length], SHRINKAGE, 0);
        Map<Sign, Double> bySign = new EnumMap<>(Sign.class);
        IntStream.range(0, signs.length).forEach(column -> bySign.put(signs[column], weights[column]));
        return new Perishability(weights[signs.length], bySign);
    }

    static String text(Perishability model) {
        StringBuilder text = new StringBuilder("# Written by FitWeights: a sign, and what it adds to the log-odds.\n");
        text.append(String.format(Locale.ROOT, "bias %.2f\n", model.bias()));
        model.weights().forEach((sign, weight) -> text.append(String.format(Locale.ROOT, "%s %.2f\n", sign, weight)));
        return text.toString();
    }
}
