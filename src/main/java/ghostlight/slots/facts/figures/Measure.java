package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Range;

/**
 * A value and its kind.
 *
 * @param amount equal for equal values, however they are written
 * @param counted where the words for what is counted stand; empty if there are none
 */
record Measure(Dimension dimension, Range range, String amount, Range counted) {
    /** Only values of one dimension can replace each other. */
    enum Dimension {
        COUNT,
        MONEY,
        PERCENT,
        SCORE,
        DURATION,
        FREQUENCY,
        CLOCK,
        DATE,
        WEEKDAY,
        RANK,
        PLACE
    }

    static Measure of(Dimension dimension, int from, int to, String amount) {
        return new Measure(dimension, new Range(from, to), amount, new Range(to, to));
    }
}
