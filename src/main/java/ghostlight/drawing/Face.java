package ghostlight.drawing;

/** A size and weight of text. */
public enum Face {
    SMALL(12, false),
    SMALL_BOLD(12, true),
    BODY(13, false),
    BOLD(13, true),
    LARGE(15, true);

    private final double size;
    private final boolean bold;

    Face(double size, boolean bold) {
        this.size = size;
        this.bold = bold;
    }

    public double size() {
        return size;
    }

    public boolean bold() {
        return bold;
    }

    public double lineHeight() {
        return size + 3;
    }

    /** From the middle of a line down to its baseline. */
    public double baseline() {
        return size * 0.36;
    }
}
