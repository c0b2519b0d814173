package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Range;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A value and its kind.
 *
 * @param amount equal for equal values, however they are written
 * @param counted where the words for what is counted stand; empty if there are none
 * @param currency the same however it is written; empty if none is named
 */
public record Measure(Dimension dimension, Range range, String amount, Range counted, String currency) {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,15}(?:\\.\\d+)?)(\\D*)");

    Measure(Dimension dimension, Range range, String amount, Range counted) {
        this(dimension, range, amount, counted, "");
    }

    /** Only values of one dimension can replace each other. */
    public enum Dimension {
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
        PLACE,
        /** Words alone do not tell whether one name rules out another, so only the model engine reads these. */
        NAME;

        public boolean isCalendar() {
            return this == DATE || this == WEEKDAY || this == CLOCK;
        }
    }

    /** From 1 for equal sizes to 0 for sizes far apart or in other units; a half where sizes mean nothing. */
    public double closenessTo(Measure other) {
        Matcher mine = SIZE.matcher(amount);
        Matcher theirs = SIZE.matcher(other.amount);
        if (dimension.isCalendar() || !mine.matches() || !theirs.matches()) {
            return 0.5;
        }
        double one = Double.parseDouble(mine.group(1));
        double another = Double.parseDouble(theirs.group(1));
        return mine.group(2).equals(theirs.group(2))
                ? Math.min(one, another) / Math.max(1e-9, Math.max(one, another))
                : 0;
    }

    /** Whether both are sizes in one unit, and this is the greater. */
    public boolean exceeds(Measure other) {
        Matcher mine = SIZE.matcher(amount);
        Matcher theirs = SIZE.matcher(other.amount);
        return mine.matches()
                && theirs.matches()
                && mine.group(2).equals(theirs.group(2))
                && Double.parseDouble(mine.group(1)) > Double.parseDouble(theirs.group(1));
    }

    static Measure of(Dimension dimension, int from, int to, String amount) {
        return new Measure(dimension, new Range(from, to), amount, new Range(to, to));
    }

    static Measure money(int from, int to, String amount, String currency) {
        return new Measure(Dimension.MONEY, new Range(from, to), amount, new Range(to, to), currency);
    }

    boolean isInAnotherCurrencyThan(Measure other) {
        return !currency.isEmpty() && !other.currency.isEmpty() && !currency.equals(other.currency);
    }
}
