package ghostlight.store.database;

/** A text exactly as the host had it embedded, and the vector that the host stored. */
public final class Sample {
    /** Enough that a row whose text was edited by hand does not fail the check alone. */
    public static final int WANTED = 3;

    private final String text;
    private final float[] vector;

    public Sample(String text, float[] vector) {
        this.text = text;
        this.vector = vector.clone();
    }

    public String text() {
        return text;
    }

    public float[] vector() {
        return vector.clone();
    }
}
