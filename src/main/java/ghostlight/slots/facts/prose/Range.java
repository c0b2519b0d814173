package ghostlight.slots.facts.prose;

/** A half-open range of token positions in a sentence. */
public record Range(int from, int to) {
    public int length() {
        return to - from;
    }

    public boolean contains(int position) {
        return from <= position && position < to;
    }

    /** Whether the other lies within this and is shorter. */
    boolean surrounds(Range other) {
        return from <= other.from && other.to <= to && other.length() < length();
    }
}
