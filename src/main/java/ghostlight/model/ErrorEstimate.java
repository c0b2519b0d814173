package ghostlight.model;

/** The share of a store's memories that are wrong, from those that a person judged after a random draw. */
public record ErrorEstimate(int judged, int wrong) {

    public double rate() {
        return judged == 0 ? 0 : (double) wrong / judged;
    }

    /** The lower end of the 95% interval. */
    public double low() {
        return judged == 0 ? 0 : Wilson.around(rate(), judged).low();
    }

    public double high() {
        return judged == 0 ? 1 : Wilson.around(rate(), judged).high();
    }
}
