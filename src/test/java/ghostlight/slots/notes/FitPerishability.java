package ghostlight.slots.notes;

import ghostlight.model.Memory;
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
    /** An arguable line is worth a question, though less than a stale one. */
    private static final double ARGUABLE = 0.2;

    private static final double SHRINKAGE = 1.5;
    /** A store with more stale lines than this counts for less per line, so that it cannot set the weights alone. */
    private static final double TYPICAL_STALE = 8;
    /** Invented stores are far richer in stale lines than real ones, and count for less. */
    private static final double INVENTED = 0.3;

    private FitPerishability() {}

    /** A line that is asserted needs no question, and teaches nothing about those that do. */
    static List<Regression.Row> rowsOf(LabelledStore store, List<Profile> unasserted) {
        double weight =
                Math.sqrt(TYPICAL_STALE / Math.max(TYPICAL_STALE, store.stale().size()))
                        * (store.isPartlyLabelled() ? 1 : INVENTED);
        return unasserted.stream()
                .map(profile -> {
                    Memory memory = profile.entry().memory();
                    double target = !store.staleLinesOf(memory).isEmpty() ? 1 : store.isArguable(memory) ? ARGUABLE : 0;
                    return new Regression.Row(
                            Stream.of(Sign.values())
                                    .mapToDouble(sign -> profile.signs().getOrDefault(sign, 0.0))
                                    .toArray(),
                            target,
                            weight);
                })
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
