package ghostlight.slots.notes;

import ghostlight.slots.notes.doubts.Profile;
import ghostlight.slots.notes.doubts.Sign;
import ghostlight.slots.odds.Weights;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits the weights of the doubts to the profiles of labelled stores. */
final class FitPerishability {
    /** Stale lines are few, so each weight stays near the one that its sign's leaning suggests. */
    private static final double SHRINKAGE = 8;

    private static final double PRIOR = 0.5;

    private FitPerishability() {}

    /** A line that is asserted needs no question, and teaches nothing about those that do. */
    static List<SparseRegression.Row> rowsOf(LabelledStore store, List<Profile> unasserted) {
        return unasserted.stream()
                .map(profile -> new SparseRegression.Row(
                        Stream.of(Sign.values())
                                .mapToDouble(sign -> profile.signs().getOrDefault(sign, 0.0))
                                .toArray(),
                        store.worthAsking(profile.entry().memory()),
                        store.weight()))
                .toList();
    }

    static Weights<Sign> fit(List<SparseRegression.Row> rows) {
        Sign[] signs = Sign.values();
        double[] weights = SparseRegression.fit(
                rows, Stream.of(signs).mapToInt(Sign::leaning).toArray(), SHRINKAGE, PRIOR);
        Map<Sign, Double> bySign = new EnumMap<>(Sign.class);
        IntStream.range(0, signs.length).forEach(column -> bySign.put(signs[column], weights[column]));
        return new Weights<>(weights[signs.length], bySign);
    }
}
