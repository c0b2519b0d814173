package ghostlight.slots.notes.odds;

/** How strongly a lead shows each clue: 0 for not at all, and about 1 for plainly. */
@SuppressWarnings("EnumOrdinal") // Only in memory; the weights are stored by name.
public final class Clues {
    /** About 400 lines. */
    private static final double CROWDED = 0.3;

    private static final int COUNT = Clue.values().length;

    private final float[] strengths = new float[COUNT];
    private boolean onlyAsk;

    public Clues with(Clue clue, boolean shown) {
        return with(clue, shown ? 1 : 0);
    }

    public Clues with(Clue clue, double strength) {
        strengths[clue.ordinal()] = (float) strength;
        return this;
    }

    /** A long store is full of chance matches. There, only lines that are tied by more than shared words are asserted. */
    public Clues tiedIf(boolean tied) {
        return tied
                ? with(Clue.TIED, has(Clue.CROWDED_STORE)).with(Clue.CROWDED_STORE, 0)
                : onlyAskIf(of(Clue.CROWDED_STORE) > CROWDED);
    }

    /** A known look-alike: however strong the other clues, it may be asked about and never asserted. */
    public Clues onlyAskIf(boolean lookAlike) {
        onlyAsk |= lookAlike;
        return this;
    }

    boolean onlyAsk() {
        return onlyAsk;
    }

    public boolean has(Clue clue) {
        return of(clue) > 0;
    }

    public double of(Clue clue) {
        return strengths[clue.ordinal()];
    }

    double weighedBy(double[] weights) {
        double sum = 0;
        for (int i = 0; i < COUNT; i++) {
            sum += strengths[i] * weights[i];
        }
        return sum;
    }
}
