package ghostlight.model;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Works on all cores, and hands the results over in order on the caller's thread, with few of them held at a time. */
public final class AllCores {
    private AllCores() {}

    /** {@code starting} is told the first index of each batch, and may stop the work by throwing. */
    public static <R> void map(int count, int batch, IntFunction<R> work, Consumer<R> results, IntConsumer starting) {
        for (int start = 0; start < count; start += batch) {
            starting.accept(start);
            IntStream.range(start, Math.min(start + batch, count))
                    .parallel()
                    .mapToObj(work)
                    .toList()
                    .forEach(results);
        }
    }
}
