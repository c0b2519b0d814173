package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Topics;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives lengths of time in one unit, so that "90 minutes" and "an hour and a half" are the same amount. */
final class Durations {
    private static final String SECONDS = " seconds";
    private static final long DAY = 86_400;
    private static final Map<String, Long> SECONDS_IN = new HashMap<>();

    static {
        add(1, "second", "秒");
        add(60, "minute", "min", "分", "分钟");
        add(3600, "hour", "hr", "小时");
        add(DAY, "day", "天");
        add(7 * DAY, "week", "周", "星期");
        add(30 * DAY, "month", "月", "个月");
        add(360 * DAY, "year", "年");
    }

    private Durations() {}

    private static void add(long seconds, String... units) {
        Stream.of(units).forEach(unit -> SECONDS_IN.put(unit, seconds));
    }

    /** A range such as "8-10", and a count of nights, keep their own unit. */
    static String amountOf(String number, String unit) {
        Long seconds = SECONDS_IN.get(unit.endsWith("s") ? unit.substring(0, unit.length() - 1) : unit);
        return seconds != null && Numerals.PLAIN.matcher(number).matches()
                ? written(new BigDecimal(number).multiply(BigDecimal.valueOf(seconds)))
                : number + " " + Topics.stem(unit);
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
