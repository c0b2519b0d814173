package ghostlight.slots.facts.prose;

/** Which constants of an enum, of 64 at most, cover each token of a sentence. A position outside it has none. */
@SuppressWarnings("EnumOrdinal") // The bits are never stored.
final class Tags<T extends Enum<T>> {
    private final long[] bits;

    Tags(int tokens) {
        bits = new long[tokens];
    }

    void add(Phrasebook.Hit<T> hit) {
        for (int at = hit.range().from(); at < hit.range().to(); at++) {
            bits[at] |= 1L << hit.tag().ordinal();
        }
    }

    boolean covers(int at) {
        return at >= 0 && at < bits.length && bits[at] != 0;
    }

    boolean is(int at, T tag) {
        return covers(at) && (bits[at] & 1L << tag.ordinal()) != 0;
    }

    boolean isAny(int at, T[] tags) {
        if (covers(at)) {
            for (T tag : tags) {
                if ((bits[at] & 1L << tag.ordinal()) != 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
