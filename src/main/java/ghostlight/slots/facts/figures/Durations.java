package ghostlight.slots.facts.figures;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Gives lengths of time in one unit, so that "90 minutes" and "an hour and a half" are the same amount. */
final class Durations {
    private static final long DAY = 86_400;
    private static final Pattern PLAIN_NUMBER = Pattern.compile("\\d{1,9}(?:\\.\\d{1,6})?");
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
                .filter(known -> PLAIN_NUMBER.matcher(number).matches()
                        && known.getKey().stream().anyMatch(unit::startsWith))
                .map(known -> new BigDecimal(number).multiply(BigDecimal.valueOf(known.getValue())))
                .map(seconds -> seconds.stripTrailingZeros().toPlainString() + " seconds")
                .findFirst()
                .orElse(number + " " + unit.replaceFirst("s$", ""));
    }
}
