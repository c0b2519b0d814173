package ghostlight.slots.facts.prose;

/** A half-open range of token positions in a sentence. */
public record Range(int from, int to) {
    public int length() {
        return to - from;
    }

    public boolean contains(int position) {
        return from <= position && position < to;
    }
}
