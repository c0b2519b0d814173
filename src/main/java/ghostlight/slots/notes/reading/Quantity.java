package ghostlight.slots.notes.reading;

import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A number, a time or a product in running text: something that a later line could put another of in its place.
 *
 * @param span a number alone, so that another can take its place before the same unit
 * @param units its units of measure; for a product, the attribute that it is a value of
 * @param former the text gives it as the value that went: "from 10", "10 →"
 * @param normal equal for two spellings of one value
 * @param size of an amount; otherwise 0
 */
public record Quantity(
        Span span, String text, Kind kind, Set<String> units, boolean former, String normal, double size) {
    /** Only those of one kind can replace each other. */
    public enum Kind {
        AMOUNT,
        /** A number in words; its unit is the noun after it. */
        COUNT,
        VERSION,
        CLOCK,
        WEEKDAY,
        DATE,
        PRODUCT,
        /** Any other proper name or identifier. */
        NAME
    }

    private static final double WIDEST_RATIO = 20;

    Quantity(Span span, String text, Kind kind, Set<String> units, boolean former) {
        this(
                span,
                text,
                kind,
                units,
                former,
                normalise(text, kind),
                kind == Kind.AMOUNT ? Double.parseDouble(Scripts.fold(text).replace(",", "")) : 0);
    }

    public boolean equalsInValue(Quantity other) {
        if (kind != other.kind) {
            return false;
        }
        String mine = normal;
        String theirs = other.normal;
        return mine.equals(theirs) || (kind == Kind.PRODUCT && (mine.startsWith(theirs) || theirs.startsWith(mine)));
    }

    public boolean sharesUnitWith(Quantity other) {
        return !Collections.disjoint(units, other.units);
    }

    /** Of one kind and a like size, and in no other unit. */
    public boolean couldReplace(Quantity other) {
        boolean numbers = isNumber() && other.isNumber() && (kind == other.kind || sharesUnitWith(other));
        if ((kind != other.kind && !numbers)
                || (!units.isEmpty() && !other.units.isEmpty() && !sharesUnitWith(other))
                || equalsInValue(other)) {
            return false;
        }
        return kind != Kind.AMOUNT || other.kind != Kind.AMOUNT || distanceFrom(other) <= 1;
    }

    /** For amounts, from 0 for equal ones to 1 for the furthest apart that could replace each other. */
    public double distanceFrom(Quantity other) {
        return kind == Kind.AMOUNT && other.kind == Kind.AMOUNT
                ? Math.abs(Math.log(size() / other.size())) / Math.log(WIDEST_RATIO)
                : 0;
    }

    /** As versions go: 1.10 is above 1.9. */
    public boolean isAbove(Quantity other) {
        return Arrays.compare(parts(), other.parts()) > 0;
    }

    private int[] parts() {
        return Stream.of(Scripts.fold(text).split("[.,]", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    public boolean isNumber() {
        return kind == Kind.AMOUNT || kind == Kind.VERSION;
    }

    private static String normalise(String text, Kind kind) {
        String plain =
                text.toLowerCase(Locale.ROOT).replace(",", "").replace(" ", "").replace("星期", "周");
        return kind == Kind.WEEKDAY
                ? plain.substring(0, Math.min(3, plain.length()))
                : kind == Kind.CLOCK && plain.startsWith("0") ? plain.substring(1) : plain;
    }
}
