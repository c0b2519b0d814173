package ghostlight.slots.facts.figures;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives lengths of time in one unit, so that "90 minutes" and "an hour and a half" are the same amount. */
final class Durations {
    private static final String SECONDS = " seconds";
    private static final long DAY = 86_400;
    private static final Map<List<String>, Long> SECONDS_BY_START = Map.of(
            List.of("second", "秒"),
            1L,
            List.of("min", "分"),
            60L,
            List.of("hour", "hr", "小时"),
            3600L,
            List.of("day", "天"),
            DAY,
            List.of("week", "周", "星期"),
            7 * DAY,
            List.of("month", "月", "个月"),
            30 * DAY,
            List.of("year", "年"),
            360 * DAY);

    private Durations() {}

    /** A range such as "8-10", and a count of nights, keep their own unit. */
    static String amountOf(String number, String unit) {
        return SECONDS_BY_START.entrySet().stream()
                .filter(known -> Numerals.PLAIN.matcher(number).matches()
                        && known.getKey().stream().anyMatch(unit::startsWith))
                .map(known -> new BigDecimal(number).multiply(BigDecimal.valueOf(known.getValue())))
                .map(Durations::written)
                .findFirst()
                .orElse(number + " " + unit.replaceFirst("s$", ""));
    }

    /** Of two amounts, if the second is a smaller part that goes with the first. */
    static Optional<String> sum(String whole, String part) {
        return secondsIn(whole)
                .flatMap(greater -> secondsIn(part)
                        .filter(lesser -> lesser.compareTo(greater) < 0)
                        .map(greater::add))
                .map(Durations::written);
    }

    private static Optional<BigDecimal> secondsIn(String amount) {
        return amount.endsWith(SECONDS) ? Optional.of(new BigDecimal(amount.replace(SECONDS, ""))) : Optional.empty();
    }

    private static String written(BigDecimal seconds) {
        return seconds.stripTrailingZeros().toPlainString() + SECONDS;
    }
}
