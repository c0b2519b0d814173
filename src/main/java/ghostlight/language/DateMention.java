package ghostlight.language;

import ghostlight.model.Span;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Optional;

/**
 * A date as it is written. All but a full one need an anchor, the day on which they were written, to name a day.
 *
 * @param year 0 where none is written
 * @param month 1 to 12; 0 for a relative date
 * @param day of the month, or of the week (Monday is 1) beside {@link Unit#WEEK}; 0 where none is written
 * @param shift for a relative date, how many units it lies after the anchor
 */
public record DateMention(Span span, Kind kind, Unit unit, int year, int month, int day, int shift) {
    /** What the words leave open. */
    public enum Kind {
        /** 2031-04-02, April 2031 */
        FULL,
        /** 2 April, 4月 */
        WITHOUT_YEAR,
        /** tomorrow, 下周三, three days ago */
        RELATIVE,
        /** Friday, which may as well be every Friday */
        WEEKDAY
    }

    /** What the date names or counts in. */
    public enum Unit {
        DAY,
        WEEK,
        MONTH,
        YEAR
    }

    /** It names one day, and no longer stretch. */
    public boolean isDay() {
        return unit == Unit.DAY || day > 0;
    }

    public boolean isCalendarDay() {
        return month > 0 && day > 0;
    }

    /** Its first day, if it can be known without an anchor. */
    public Optional<LocalDate> absolute() {
        return kind == Kind.FULL ? Optional.of(inYear(year)) : Optional.empty();
    }

    /** Its first day. Without a year, it is the one nearest to the anchor; a bare weekday is the next one. */
    public LocalDate resolve(LocalDate anchor) {
        return switch (kind) {
            case FULL -> inYear(year);
            case WITHOUT_YEAR -> nearest(anchor);
            case WEEKDAY -> anchor.with(TemporalAdjusters.nextOrSame(DayOfWeek.of(day)));
            case RELATIVE -> shifted(anchor);
        };
    }

    /** Its first day, where it is known not to lie after the anchor. */
    public LocalDate resolvePast(LocalDate anchor) {
        LocalDate date = resolve(anchor);
        if (!date.isAfter(anchor)) {
            return date;
        }
        return switch (kind) {
            case WITHOUT_YEAR -> inYear(date.getYear() - 1);
            case WEEKDAY -> date.minusWeeks(1);
            case FULL, RELATIVE -> date;
        };
    }

    /** Its last day: the end of the week, month or year that it names. */
    public LocalDate resolveEnd(LocalDate anchor) {
        LocalDate first = resolve(anchor);
        return switch (isDay() ? Unit.DAY : unit) {
            case DAY -> first;
            case WEEK -> first.plusDays(6);
            case MONTH -> first.with(TemporalAdjusters.lastDayOfMonth());
            case YEAR -> first.with(TemporalAdjusters.lastDayOfYear());
        };
    }

    private LocalDate shifted(LocalDate anchor) {
        return switch (unit) {
            case DAY -> anchor.plusDays(shift);
            case WEEK -> anchor.plusWeeks(shift).with(DayOfWeek.of(Math.max(day, 1)));
            case MONTH -> anchor.plusMonths(shift).withDayOfMonth(1);
            case YEAR -> anchor.plusYears(shift).withDayOfYear(1);
        };
    }

    private LocalDate nearest(LocalDate anchor) {
        LocalDate date = inYear(anchor.getYear());
        long ahead = ChronoUnit.DAYS.between(anchor, date);
        return Math.abs(ahead) <= 183 ? date : inYear(anchor.getYear() - Long.signum(ahead));
    }

    private LocalDate inYear(int inYear) {
        YearMonth yearMonth = YearMonth.of(inYear, month);
        return yearMonth.atDay(Math.min(Math.max(day, 1), yearMonth.lengthOfMonth()));
    }
}
