package ghostlight.onnx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Groups inputs of like length, so that little of a batch is padding and none takes long. */
final class Batches {
    static final int MAX_TOKENS = 768;

    private Batches() {}

    /** The positions in {@code lengths} that make up each batch. */
    static List<List<Integer>> byLength(List<Integer> lengths) {
        List<Integer> shortestFirst = IntStream.range(0, lengths.size())
                .boxed()
                .sorted(Comparator.comparing(lengths::get))
                .toList();
        List<List<Integer>> batches = new ArrayList<>();
        List<Integer> batch = new ArrayList<>();
        for (int position : shortestFirst) {
            if (batches.isEmpty() || (batch.size() + 1) * lengths.get(position) > MAX_TOKENS) {
                batch = new ArrayList<>();
                batches.add(batch);
            }
            batch.add(position);
        }
        return batches;
    }
}
