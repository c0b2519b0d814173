package ghostlight.slots.semantic;

import ghostlight.onnx.Embedder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the items whose vectors lie near a given one, in bounded time however many there are. An item is filed under
 * its vector's strongest coordinates, and only those that share the most of them with a query are measured exactly.
 */
final class Neighbours<T> {
    private static final int STRONGEST = 32;
    /** Under each coordinate only this many items are looked at, the latest added. */
    private static final int DEPTH = 512;

    private static final int SHORTLIST = 48;

    /** An item, and the cosine of its vector with the query's. */
    record Near<T>(T item, double similarity) {}

    private final List<T> items = new ArrayList<>();
    private final List<float[]> vectors = new ArrayList<>();
    private final Map<Integer, Drawer> drawers = new HashMap<>();
    private int[] votes = new int[0];

    /** The latest items that are filed under one coordinate. */
    private static final class Drawer {
        int[] positions = new int[4];
        int added;

        void add(int position) {
            if (added == positions.length && added < DEPTH) {
                positions = Arrays.copyOf(positions, 2 * added);
            }
            positions[added++ % DEPTH] = position;
        }
    }

    void add(T item, float[] vector) {
        for (int coordinate : strongest(vector)) {
            drawers.computeIfAbsent(coordinate, unused -> new Drawer()).add(items.size());
        }
        items.add(item);
        vectors.add(vector);
    }

    /** The nearest first; of equals, the latest added. */
    List<Near<T>> near(float[] vector, double leastSimilarity) {
        List<Near<T>> found = new ArrayList<>();
        for (int position : shortlist(vector)) {
            double similarity = Embedder.similarity(vector, vectors.get(position));
            if (similarity >= leastSimilarity) {
                found.add(new Near<>(items.get(position), similarity));
            }
        }
        found.sort(Comparator.<Near<T>>comparingDouble(Near::similarity).reversed());
        return found;
    }

    private List<Integer> shortlist(float[] vector) {
        int[] voted = vote(vector);
        int[] withVotes = new int[STRONGEST + 1];
        for (int position : voted) {
            withVotes[votes[position]]++;
        }
        int least = STRONGEST;
        int above = 0;
        while (least > 1 && above + withVotes[least] < SHORTLIST) {
            above += withVotes[least--];
        }
        List<Integer> shortlist = new ArrayList<>();
        int ties = SHORTLIST - above;
        for (int position : voted) {
            if (votes[position] > least || (votes[position] == least && ties-- > 0)) {
                shortlist.add(position);
            }
            votes[position] = 0;
        }
        shortlist.sort(Comparator.reverseOrder());
        return shortlist;
    }

    /** Counts in {@link #votes} the coordinates that each item shares with a vector, and returns those with any. */
    private int[] vote(float[] vector) {
        if (votes.length < items.size()) {
            votes = new int[2 * items.size()];
        }
        int[] voted = new int[Math.min(items.size(), STRONGEST * DEPTH)];
        int count = 0;
        for (int coordinate : strongest(vector)) {
            Drawer drawer = drawers.get(coordinate);
            for (int back = 1; drawer != null && back <= Math.min(drawer.added, DEPTH); back++) {
                int position = drawer.positions[(drawer.added - back) % DEPTH];
                if (votes[position]++ == 0) {
                    voted[count++] = position;
                }
            }
        }
        return Arrays.copyOf(voted, count);
    }

    /** A coordinate's positive and negative ends count as two. */
    private static int[] strongest(float[] vector) {
        long[] bySize = new long[vector.length];
        for (int at = 0; at < vector.length; at++) {
            bySize[at] = (long) Float.floatToIntBits(Math.abs(vector[at])) << Integer.SIZE
                    | (2L * at + (vector[at] < 0 ? 1 : 0));
        }
        Arrays.sort(bySize);
        return Arrays.stream(bySize, Math.max(0, bySize.length - STRONGEST), bySize.length)
                .mapToInt(packed -> (int) packed)
                .toArray();
    }
}
