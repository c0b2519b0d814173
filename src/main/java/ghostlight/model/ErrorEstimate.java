package ghostlight.model;

/** The share of a store's memories that are wrong, from those that a person judged after a random draw. */
public record ErrorEstimate(int judged, int wrong) {
    /** The normal quantile of a 95% interval. */
    private static final double Z = 1.959964;

    public double rate() {
        return judged == 0 ? 0 : (double) wrong / judged;
    }

    /** The lower end of the 95% Wilson interval, which holds for small samples too. */
    public double low() {
        return judged == 0 ? 0 : Math.max(0, bound(-1));
    }

    public double high() {
        return judged == 0 ? 1 : Math.min(1, bound(1));
    }

    private double bound(int side) {
        double spread = Z * Math.sqrt(wrong * (1 - rate()) + Z * Z / 4);
        return (wrong + Z * Z / 2 + side * spread) / (judged + Z * Z);
    }
}
