package ghostlight.slots.notes;

import java.util.List;
import java.util.stream.IntStream;

/** Logistic regression for many rows with few features each, which shrinks each weight towards a prior. */
final class SparseRegression {
    private static final int ROUNDS = 100;

    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    record Row(double[] features, double target, double weight) {}

    private SparseRegression() {}

    /**
     * Returns a weight for each feature, and then the bias.
     *
     * @param leanings for each feature, the sign that its weight must have, or 0
     * @param prior the size that a leaning weight has where no example speaks of it
     */
    static double[] fit(List<Row> rows, int[] leanings, double shrinkage, double prior) {
        int bias = leanings.length;
        int[][] showing = IntStream.rangeClosed(0, bias)
                .mapToObj(column -> IntStream.range(0, rows.size())
                        .filter(row -> valueAt(rows.get(row), column) != 0)
                        .toArray())
                .toArray(int[][]::new);
        double[] weights = new double[bias + 1];
        double[] logOdds = new double[rows.size()];
        for (int round = 0; round < ROUNDS; round++) {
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
}
