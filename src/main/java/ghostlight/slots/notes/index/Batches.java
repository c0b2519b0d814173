package ghostlight.slots.notes.index;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Works on all cores, and hands the results over in order on the caller's thread, with few of them held at a time. */
final class Batches {
    private static final int SIZE = 1_000;

    private Batches() {}

    /** @param starting is told the first index of each batch */
    static <R> void map(int count, IntFunction<R> work, Consumer<R> results, IntConsumer starting) {
        for (int start = 0; start < count; start += SIZE) {
            starting.accept(start);
            IntStream.range(start, Math.min(start + SIZE, count))
                    .parallel()
                    .mapToObj(work)
                    .toList()
                    .forEach(results);
        }
    }
}
