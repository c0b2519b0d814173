package ghostlight.model;

/** A half-open range of {@code char} offsets in a text. */
public record Span(int start, int end) {
    public Span {
        if (start < 0 || end < start) {
            throw new IllegalArgumentException("Not a range: " + start + " to " + end);
        }
    }

    public static Span whole(String text) {
        return new Span(0, text.length());
    }

    public String of(String text) {
        return text.substring(start, end);
    }

    public int length() {
        return end - start;
    }

    public boolean overlaps(Span other) {
        return start < other.end && other.start < end;
    }

    public boolean contains(Span other) {
        return start <= other.start && other.end <= end;
    }

    public String replaceIn(String text, String replacement) {
        return text.substring(0, start) + replacement + text.substring(end);
    }
}
