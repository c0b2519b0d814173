package ghostlight.onnx;

import java.util.Arrays;
import java.util.List;

/** One input of a model, as token numbers. */
final class Tokens {
    private final long[] ids;
    private final long[] segments;

    Tokens(long[] ids, long[] segments) {
        this.ids = ids;
        this.segments = segments;
    }

    int length() {
        return ids.length;
    }

    /** The model's input of that name, with every row as long as the longest. */
    static long[][] padded(List<Tokens> batch, String input) {
        int width = batch.stream().mapToInt(Tokens::length).max().orElse(0);
        return batch.stream()
                .map(tokens -> Arrays.copyOf(tokens.row(input), width))
                .toArray(long[][]::new);
    }

    /** The mean of these tokens' vectors, without those of the padding. */
    float[] mean(float[][] vectors) {
        float[] mean = new float[vectors[0].length];
        for (int token = 0; token < ids.length; token++) {
            for (int i = 0; i < mean.length; i++) {
                mean[i] += vectors[token][i] / ids.length;
            }
        }
        return mean;
    }

    private long[] row(String input) {
        return switch (input) {
            case "attention_mask" -> Arrays.stream(ids).map(id -> 1).toArray();
            case "token_type_ids" -> segments;
            default -> ids;
        };
    }
}
