package ghostlight.slots.odds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Ridge-penalised logistic regression, by Newton steps on one weight at a time. */
public final class Regression {
    private static final int ROUNDS = 400;

    /** A labelled example: its target is from 0 to 1. */
    public record Example<S>(Map<S, Double> signs, double target, double weight) {}

    private final double[] targets;
    private final double[] importance;
    private final double[] logOdds;

    private Regression(List<? extends Example<?>> examples) {
        targets = examples.stream().mapToDouble(Example::target).toArray();
        importance = examples.stream().mapToDouble(Example::weight).toArray();
        logOdds = new double[examples.size()];
    }

    public static <S extends Enum<S>> Weights<S> fit(
            List<Example<S>> examples, List<S> signs, ToIntFunction<S> leaning, double shrinkage) {
        double[][] columns = signs.stream()
                .map(sign -> examples.stream()
                        .mapToDouble(example -> example.signs().getOrDefault(sign, 0.0))
                        .toArray())
                .toArray(double[][]::new);
        // Centred columns do not drag the bias along, so the steps converge quickly.
        double[] means = Stream.of(columns).mapToDouble(Regression::centre).toArray();
        double[] ones = examples.stream().mapToDouble(example -> 1).toArray();
        Regression regression = new Regression(examples);
        double[] weights = new double[signs.size()];
        double bias = 0;
        for (int round = 0; round < ROUNDS; round++) {
            bias += regression.step(ones, bias, 0, 0);
            for (int at = 0; at < weights.length; at++) {
                weights[at] += regression.step(columns[at], weights[at], leaning.applyAsInt(signs.get(at)), shrinkage);
            }
        }
        Map<S, Double> bySign = new LinkedHashMap<>();
        for (int at = 0; at < weights.length; at++) {
            bySign.put(signs.get(at), weights[at]);
            bias -= weights[at] * means[at];
        }
        return new Weights<>(bias, bySign);
    }

    public static void write(Weights<?> weights, Class<?> author, Path file) throws IOException {
        StringBuilder text = new StringBuilder(
                "# Written by " + author.getSimpleName() + ": a sign and what it adds to the log-odds.\n");
        text.append(String.format(Locale.ROOT, "%s %.2f\n", Weights.BIAS, weights.bias()));
        weights.bySign().forEach((sign, weight) -> text.append(String.format(Locale.ROOT, "%s %.2f\n", sign, weight)));
        Files.writeString(file, text);
    }

    private static double centre(double[] column) {
        double mean = Arrays.stream(column).average().orElse(0);
        Arrays.setAll(column, row -> column[row] - mean);
        return mean;
    }

    private double step(double[] column, double weight, int leaning, double shrinkage) {
        double slope = -shrinkage * weight;
        double curvature = shrinkage + 1e-9;
        for (int row = 0; row < column.length; row++) {
            double chance = 1 / (1 + Math.exp(-logOdds[row]));
            slope += importance[row] * column[row] * (targets[row] - chance);
            curvature += importance[row] * column[row] * column[row] * chance * (1 - chance);
        }
        double step = Math.max(-1, Math.min(1, slope / curvature));
        step = leaning * (weight + step) < 0 ? -weight : step;
        for (int row = 0; row < column.length; row++) {
            logOdds[row] += step * column[row];
        }
        return step;
    }
}
