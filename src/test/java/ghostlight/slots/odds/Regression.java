package ghostlight.slots.odds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Logistic regression, by Newton steps on one weight at a time, which shrinks each weight towards a prior. */
public final class Regression {
    private static final int MOST_ROUNDS = 2_000;
    private static final double SETTLED = 1e-4;

    /** A labelled example: its target is from 0 to 1. */
    public record Example<S>(Map<S, Double> signs, double target, double weight) {}

    /** The same, with its signs by position. */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    public record Row(double[] features, double target, double weight) {}

    private Regression() {}

    public static <S extends Enum<S>> Weights<S> fit(
            List<Example<S>> examples, List<S> signs, ToIntFunction<S> leaning, double shrinkage, double prior) {
        List<Row> rows = examples.stream()
                .map(example -> new Row(
                        signs.stream()
                                .mapToDouble(sign -> example.signs().getOrDefault(sign, 0.0))
                                .toArray(),
                        example.target(),
                        example.weight()))
                .toList();
        double[] weights = fit(rows, signs.stream().mapToInt(leaning).toArray(), shrinkage, prior);
        Map<S, Double> bySign = new LinkedHashMap<>();
        signs.forEach(sign -> bySign.put(sign, weights[bySign.size()]));
        return new Weights<>(weights[signs.size()], bySign);
    }

    /**
     * Returns a weight for each feature, and then the bias.
     *
     * @param leanings for each feature, the sign that its weight must have, or 0
     * @param prior the size that a leaning weight has where no example speaks of it
     */
    public static double[] fit(List<Row> rows, int[] leanings, double shrinkage, double prior) {
        int bias = leanings.length;
        int[][] showing = IntStream.rangeClosed(0, bias)
                .mapToObj(column -> IntStream.range(0, rows.size())
                        .filter(row -> valueAt(rows.get(row), column) != 0)
                        .toArray())
                .toArray(int[][]::new);
        double[] weights = new double[bias + 1];
        double[] logOdds = new double[rows.size()];
        double largestStep = 1;
        for (int round = 0; round < MOST_ROUNDS && largestStep > SETTLED; round++) {
            largestStep = 0;
            for (int column = bias; column >= 0; column--) {
                int leaning = column == bias ? 0 : leanings[column];
                double curvature = column == bias ? 0.01 : shrinkage;
                double slope = -curvature * (weights[column] - (showing[column].length == 0 ? 0 : leaning * prior));
                for (int row : showing[column]) {
                    Row example = rows.get(row);
                    double value = valueAt(example, column);
                    double chance = 1 / (1 + Math.exp(-logOdds[row]));
                    slope += example.weight() * value * (example.target() - chance);
                    curvature += example.weight() * value * value * chance * (1 - chance);
                }
                double step = Math.max(-1, Math.min(1, slope / curvature));
                step = leaning * (weights[column] + step) < 0 ? -weights[column] : step;
                weights[column] += step;
                largestStep = Math.max(largestStep, Math.abs(step));
                for (int row : showing[column]) {
                    logOdds[row] += step * valueAt(rows.get(row), column);
                }
            }
        }
        return weights;
    }

    private static double valueAt(Row row, int column) {
        return column == row.features().length ? 1 : row.features()[column];
    }

    public static void write(Weights<?> weights, Class<?> author, Path file) throws IOException {
        StringBuilder text = new StringBuilder(
                "# Written by " + author.getSimpleName() + ": a sign and what it adds to the log-odds.\n");
        text.append(String.format(Locale.ROOT, "%s %.2f\n", Weights.BIAS, weights.bias()));
        weights.bySign().forEach((sign, weight) -> text.append(String.format(Locale.ROOT, "%s %.2f\n", sign, weight)));
        Files.writeString(file, text);
    }
}
