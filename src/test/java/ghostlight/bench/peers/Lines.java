package ghostlight.bench.peers;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A stretch of a store's file. Lines count from 1. */
record Lines(String file, int first, int last) {
    // Flagging a whole section points at nothing.
    private static final int MOST_THAT_COUNT = 6;

    static Lines one(String file, int line) {
        return new Lines(file, line, line);
    }

    /** The single lines that can earn credit. */
    Set<Lines> counted() {
        return IntStream.rangeClosed(first, last)
                .limit(MOST_THAT_COUNT)
                .mapToObj(line -> one(file, line))
                .collect(Collectors.toSet());
    }
}
