package ghostlight.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds dates in English and Chinese text. The Java date libraries read English only, give up on offsets, or take
 * version numbers for dates, so the few forms that notes use are read here and {@code java.time} does the arithmetic.
 */
public final class Dates {
    private Dates() {}

    /** In the text's order, never overlapping. */
    public static List<DateMention> in(String text) {
        String folded = Scripts.fold(text);
        List<DateMention> candidates = new ArrayList<>(CalendarDates.in(folded));
        candidates.addAll(RelativeDates.in(folded));
        candidates.sort(Comparator.<DateMention>comparingInt(date -> date.span().start())
                .thenComparingInt(date -> -date.span().length()));
        List<DateMention> dates = new ArrayList<>();
        for (DateMention date : candidates) {
            DateMention last = dates.isEmpty() ? null : dates.get(dates.size() - 1);
            if (last != null
                    && last.kind() == DateMention.Kind.WEEKDAY
                    && date.isCalendarDay()
                    && adjacent(last, date)) {
                dates.set(dates.size() - 1, date);
            } else if (last == null || !(last.span().overlaps(date.span()) || namesItsWeekday(last, date))) {
                dates.add(date);
            }
        }
        return dates;
    }

    private static boolean namesItsWeekday(DateMention date, DateMention next) {
        return date.isCalendarDay() && next.kind() == DateMention.Kind.WEEKDAY && adjacent(date, next);
    }

    private static boolean adjacent(DateMention first, DateMention second) {
        return second.span().start() - first.span().end() <= 2;
    }
}
