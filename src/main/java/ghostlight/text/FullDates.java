package ghostlight.text;

import ghostlight.model.Span;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Full dates and times in the spellings that cannot be misread: the year first, or the month by name. */
public final class FullDates {
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final String YEAR = "(?<year>(?:19|20)\\d\\d)";
    private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
    private static final String MONTH_NAME = "(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
            + "|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
    private static final List<Pattern> SPELLINGS = Stream.of(
                    YEAR + "(?<mark>[-/._])(?<month>\\d\\d?)\\k<mark>(?<day>\\d\\d?)",
                    YEAR + "\\h?年\\h?(?<month>\\d\\d?)\\h?月\\h?(?<day>\\d\\d?)(?:\\h?[日号])?",
                    YEAR + "(?<month>\\d\\d)(?<day>\\d\\d)",
                    DAY + "[\\h-]" + MONTH_NAME + ",?[\\h-]" + YEAR,
                    MONTH_NAME + "\\h" + DAY + ",?\\h" + YEAR)
            .map(spelling -> Pattern.compile("(?<![\\da-z])" + spelling + "(?!\\d)", Pattern.CASE_INSENSITIVE))
            .toList();
    private static final Pattern ANY_YEAR = Pattern.compile(YEAR);
    private static final Pattern CLOCK = Pattern.compile(
            "[T\\h,]*+(?:at\\h)?(?<before>上午|下午)?\\h?(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + "\\h?(?<after>[AP]M)?\\h?(?:Z|UTC|GMT)?\\h?(?<offset>[+-]\\d\\d(?::?\\d\\d)?)?",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern ISO_WITHOUT_Z = Pattern.compile(
            "\\d{4}-\\d\\d-\\d\\d(?<joint>[T ])\\d\\d:\\d\\d(?<seconds>:\\d\\d(?:\\.(?<fraction>\\d{1,9}))?)?(?<offset>[+-](?:0\\d|1[0-4]):[0-5]\\d)?");

    /** A date, and where it is written. */
    public record Found(LocalDate day, Span span) {}

    private FullDates() {}

    /** The last date in the text: of a range, or of "made on, revised on", that is the one that dates what follows. */
    public static Optional<Found> last(String text) {
        if (!ANY_YEAR.matcher(text).find()) {
            return Optional.empty();
        }
        List<Found> found = new ArrayList<>();
        for (Pattern spelling : SPELLINGS) {
            Matcher date = spelling.matcher(text);
            while (date.find()) {
                day(
                                Integer.parseInt(date.group("year")),
                                month(date.group("month")),
                                Integer.parseInt(date.group("day")))
                        .ifPresent(day -> found.add(new Found(day, new Span(date.start(), date.end()))));
            }
        }
        return found.stream().max(Comparator.comparingInt(date -> date.span().start()));
    }

    /** A value that is one date, with or without a weekday and a time of day. A time with no zone is in UTC. */
    public static Optional<Instant> instant(String value) {
        return last(value)
                .filter(date -> value.substring(0, date.span().start()).chars().noneMatch(Character::isDigit))
                .flatMap(date -> at(date.day(), value.substring(date.span().end())));
    }

    /** That day at the time written in {@code clock}, which may be blank. */
    public static Optional<Instant> at(LocalDate day, String clock) {
        if (clock.isBlank()) {
            return Optional.of(day.atStartOfDay(ZoneOffset.UTC).toInstant());
        }
        Matcher time = CLOCK.matcher(clock.strip());
        if (!time.matches()) {
            return Optional.empty();
        }
        try {
            ZoneOffset offset = ZoneOffset.of(Objects.requireNonNullElse(time.group("offset"), "Z"));
            return Optional.of(day.atTime(timeOfDay(time)).toInstant(offset));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /** Empty if the calendar has no such day. */
    public static Optional<LocalDate> day(int year, int month, int day) {
        try {
            return Optional.of(LocalDate.of(year, month, day));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /** A time in ISO form, as precise as the one that it replaces, and with its zone or lack of one. */
    public static String spell(Instant time, String replaced) {
        Matcher shape = ISO_WITHOUT_Z.matcher(replaced);
        if (!shape.matches()) {
            return replaced.contains(":")
                    ? time.toString()
                    : LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
        }
        String offset = shape.group("offset");
        String pattern = "uuuu-MM-dd'" + shape.group("joint") + "'HH:mm"
                + (shape.group("seconds") == null ? "" : ":ss")
                + (shape.group("fraction") == null
                        ? ""
                        : "." + "S".repeat(shape.group("fraction").length()))
                + (offset == null ? "" : "xxx");
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
                .format(time.atOffset(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset)));
    }

    private static LocalTime timeOfDay(Matcher time) {
        int hour = Integer.parseInt(time.group("hour"));
        String half = time.group("after") != null ? time.group("after") : time.group("before");
        if (half != null) {
            hour = hour % 12 + (half.equalsIgnoreCase("PM") || half.equals("下午") ? 12 : 0);
        }
        String nanos = (Objects.requireNonNullElse(time.group("fraction"), "") + "000000000").substring(0, 9);
        int second = Integer.parseInt(Objects.requireNonNullElse(time.group("second"), "0"));
        return LocalTime.of(hour, Integer.parseInt(time.group("minute")), second, Integer.parseInt(nanos));
    }

    private static int month(String month) {
        return month.length() < 3
                ? Integer.parseInt(month)
                : MONTHS.indexOf(month.substring(0, 3).toLowerCase(Locale.ROOT)) + 1;
    }
}
