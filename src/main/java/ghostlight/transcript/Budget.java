package ghostlight.transcript;

import ghostlight.model.Recall;
import ghostlight.model.Turn;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** How much of the conversations is held in memory. Beyond it the oldest give way, so transcripts can be of any size. */
record Budget(long bytes) {
    static final Budget USUAL = new Budget(200L << 20);
    private static final int BYTES_PER_TURN = 200;
    private static final int BYTES_PER_RECALL = 80;

    static long weightOf(List<Turn> turns) {
        return turns.stream().mapToLong(Budget::weightOf).sum();
    }

    static long weightOf(Turn turn) {
        long characters = turn.text().length();
        for (String result : turn.toolResults()) {
            characters += result.length();
        }
        for (Recall recall : turn.recalls()) {
            characters += recall.text().length();
        }
        return BYTES_PER_TURN + (long) BYTES_PER_RECALL * turn.recalls().size() + Character.BYTES * characters;
    }

    boolean isExceededBy(long weight) {
        return weight > bytes;
    }

    /**
     * How many of its first turns each conversation must give up, by its position in the list. A quarter of the budget
     * is left free, so that this is seldom asked.
     */
    int[] cuts(List<List<Turn>> conversations) {
        int[] cuts = new int[conversations.size()];
        long excess = conversations.stream().mapToLong(Budget::weightOf).sum() - bytes / 4 * 3;
        List<Integer> oldestFirst = IntStream.range(0, cuts.length)
                .boxed()
                .sorted(Comparator.comparing(i -> endOf(conversations.get(i))))
                .toList();
        for (int position : oldestFirst) {
            List<Turn> turns = conversations.get(position);
            while (excess > 0 && cuts[position] < turns.size()) {
                excess -= weightOf(turns.get(cuts[position]++));
            }
        }
        return cuts;
    }

    private static Instant endOf(List<Turn> turns) {
        return turns.isEmpty()
                ? Instant.MIN
                : Objects.requireNonNullElse(turns.get(turns.size() - 1).time(), Instant.MIN);
    }
}
