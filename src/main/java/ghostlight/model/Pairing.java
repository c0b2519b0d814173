package ghostlight.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Pairs the memories of a store with their earlier selves, where at most their lines have changed. */
public final class Pairing {
    public static final int NEW = -1;

    private final int[] earlierPositions;
    private final BitSet unpaired = new BitSet();

    public Pairing(List<Memory> earlier, List<Memory> now) {
        earlierPositions = new int[now.size()];
        unpaired.set(0, earlier.size());
        int shorter = Math.min(earlier.size(), now.size());
        int head = 0;
        while (head < shorter && earlier.get(head).id().equals(now.get(head).id())) {
            head++;
        }
        int shift = earlier.size() - now.size();
        int tail = now.size();
        while (now.size() - tail < shorter - head
                && earlier.get(tail - 1 + shift).id().equals(now.get(tail - 1).id())) {
            tail--;
        }
        // Most changes are in one place, and only what lies between the first and the last needs an index.
        Map<String, Integer> between = positionsOf(earlier, head, tail + shift);
        for (int at = 0; at < now.size(); at++) {
            int twin = at < head
                    ? at
                    : at >= tail ? at + shift : between.getOrDefault(now.get(at).id(), NEW);
            boolean same = twin != NEW && unpaired.get(twin) && isSame(earlier.get(twin), now.get(at));
            earlierPositions[at] = same ? twin : NEW;
            if (same) {
                unpaired.clear(twin);
            }
        }
    }

    private static Map<String, Integer> positionsOf(List<Memory> memories, int from, int to) {
        Map<String, Integer> positions = new HashMap<>(2 * (to - from));
        for (int at = from; at < to; at++) {
            positions.put(memories.get(at).id(), at);
        }
        return positions;
    }

    @SuppressWarnings("ReferenceEquality") // Most are the very same, from a cache.
    private static boolean isSame(Memory was, Memory now) {
        return was == now
                || (was.place().file().equals(now.place().file())
                        && was.withPlace(now.place()).equals(now));
    }

    /** The present memories, made of their earlier selves where they have any. That halves the heap they need, and speeds up every look-up. */
    public static List<Memory> reusing(List<Memory> earlier, List<Memory> now) {
        Pairing pairing = new Pairing(earlier, now);
        List<Memory> reused = new ArrayList<>(now);
        for (int at = 0; at < now.size(); at++) {
            int was = pairing.earlierPosition(at);
            if (was != NEW) {
                Place place = now.get(at).place();
                reused.set(
                        at,
                        earlier.get(was).place().equals(place)
                                ? earlier.get(was)
                                : earlier.get(was).withPlace(place));
            }
        }
        return reused;
    }

    /** Where the memory at this position stood before, or {@link #NEW} if it is new or edited. */
    public int earlierPosition(int position) {
        return earlierPositions[position];
    }

    /** The present positions of the memories that are new or edited. */
    public IntStream incoming() {
        return IntStream.range(0, earlierPositions.length).filter(at -> earlierPositions[at] == NEW);
    }

    /** The earlier positions of those that are gone or edited. */
    public IntStream outgoing() {
        return unpaired.stream();
    }
}
