package ghostlight.text;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a column of times. Whether 03/04 is in March or April is settled by the rest of the column, or not at all. */
public final class TimeColumn {
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([/.-])(\\d\\d?)\\2(\\d{4}|\\d\\d)(?!\\d)(.*)");
    private static final Pattern EPOCH_SECONDS = Pattern.compile("\\d{9,10}(?:\\.\\d{1,9})?");
    /** Milliseconds, microseconds or nanoseconds. */
    private static final Pattern EPOCH_MILLIS = Pattern.compile("(\\d{12,13})((?:\\d{3}){0,2})(?:\\.\\d{1,9})?");

    private static final Pattern SPREADSHEET_DAYS = Pattern.compile("[3-6]\\d{4}(?:[.,]\\d{1,15})?");
    private static final Instant SPREADSHEET_EPOCH = Instant.parse("1899-12-30T00:00:00Z");
    private static final String USUAL = "20##-##-##T##:##:##Z";
    private static final int MONTHS = 12;
    private static final double SECONDS_A_DAY = 86_400;

    private final boolean dayFirst;
    private final boolean monthFirst;

    public TimeColumn(List<String> column) {
        List<Matcher> dates =
                column.stream().map(YEAR_LAST::matcher).filter(Matcher::matches).toList();
        monthFirst = dates.stream().anyMatch(date -> number(date, 3) > MONTHS && number(date, 1) <= MONTHS);
        // Nobody writes the month first with dots.
        dayFirst = dates.stream()
                .anyMatch(date -> number(date, 3) <= MONTHS
                        && (number(date, 1) > MONTHS || date.group(2).equals(".")));
    }

    /** Empty if it is no time, or {@link #isAmbiguous ambiguous}. */
    public Optional<Instant> read(String value) {
        return usual(value).or(() -> anySpelling(value));
    }

    /** Most columns look like 2031-04-02T09:30:00Z, which needs none of the slow patterns. */
    private static Optional<Instant> usual(String value) {
        if (value.length() != USUAL.length()) {
            return Optional.empty();
        }
        for (int i = 0; i < USUAL.length(); i++) {
            char c = value.charAt(i);
            if (USUAL.charAt(i) == '#' ? c < '0' || c > '9' : c != USUAL.charAt(i)) {
                return Optional.empty();
            }
        }
        try {
            return Optional.of(LocalDateTime.of(
                            Integer.parseInt(value, 0, 4, 10),
                            Integer.parseInt(value, 5, 7, 10),
                            Integer.parseInt(value, 8, 10, 10),
                            Integer.parseInt(value, 11, 13, 10),
                            Integer.parseInt(value, 14, 16, 10),
                            Integer.parseInt(value, 17, 19, 10))
                    .toInstant(ZoneOffset.UTC));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private Optional<Instant> anySpelling(String value) {
        Matcher date = YEAR_LAST.matcher(value);
        if (date.matches()) {
            return isAmbiguous(value) ? Optional.empty() : yearLast(date);
        }
        Matcher millis = EPOCH_MILLIS.matcher(value);
        if (millis.matches()) {
            return Optional.of(Instant.ofEpochMilli(Long.parseLong(millis.group(1))));
        }
        if (EPOCH_SECONDS.matcher(value).matches()) {
            return Optional.of(
                    Instant.ofEpochMilli(new BigDecimal(value).movePointRight(3).longValue()));
        }
        if (SPREADSHEET_DAYS.matcher(value).matches()) {
            double days = Double.parseDouble(value.replace(',', '.'));
            return Optional.of(SPREADSHEET_EPOCH.plusSeconds(Math.round(days * SECONDS_A_DAY)));
        }
        return FullDates.instant(value);
    }

    public boolean isAmbiguous(String value) {
        Matcher date = YEAR_LAST.matcher(value);
        return dayFirst == monthFirst
                && date.matches()
                && number(date, 1) <= MONTHS
                && number(date, 3) <= MONTHS
                && number(date, 1) != number(date, 3);
    }

    /** A time spelled like the one that it replaces, so that whatever wrote the column can still read it. */
    public String spell(Instant time, String replaced) {
        Matcher millis = EPOCH_MILLIS.matcher(replaced);
        if (millis.matches()) {
            return time.toEpochMilli() + "0".repeat(millis.group(2).length());
        }
        if (EPOCH_SECONDS.matcher(replaced).matches()) {
            return Long.toString(time.getEpochSecond());
        }
        return SPREADSHEET_DAYS.matcher(replaced).matches()
                ? spreadsheetDays(time, replaced)
                : FullDates.spell(time, replaced);
    }

    private static String spreadsheetDays(Instant time, String replaced) {
        Duration since = Duration.between(SPREADSHEET_EPOCH, time);
        if (replaced.chars().allMatch(Character::isDigit)) {
            return Long.toString(since.toDays());
        }
        String days = String.format(Locale.ROOT, "%.6f", since.toSeconds() / SECONDS_A_DAY);
        return replaced.contains(",") ? days.replace('.', ',') : days;
    }

    private Optional<Instant> yearLast(Matcher date) {
        int first = number(date, 1);
        int second = number(date, 3);
        int year = date.group(4).length() == 2 ? 2000 + number(date, 4) : number(date, 4);
        boolean startsWithDay = first > MONTHS || (dayFirst && second <= MONTHS);
        return (startsWithDay ? FullDates.day(year, second, first) : FullDates.day(year, first, second))
                .flatMap(day -> FullDates.at(day, date.group(5)));
    }

    private static int number(Matcher date, int group) {
        return Integer.parseInt(date.group(group));
    }
}
