package ghostlight.ui.drawing.timeline;

import ghostlight.model.Period;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a value begins on the axis: at a time, or in a column of the undated band that lies just before one.
 *
 * @param time null for the band before every date
 * @param column counts from 0, or is {@link #DATED}
 */
record Start(@Nullable Instant time, int column) {
    static final int DATED = -1;

    boolean undated() {
        return column != DATED;
    }

    /** One for each period. An undated value is placed by its order alone, and never given a date. */
    static List<Start> of(List<Period> periods, Instant now) {
        List<Start> starts = new ArrayList<>();
        Start lastDated = null;
        Period lastDatedPeriod = null;
        int column = 0;
        for (int i = 0; i < periods.size(); i++) {
            Period period = periods.get(i);
            Instant from = period.from();
            if (from == null) {
                boolean followsChange = lastDatedPeriod != null && lastDatedPeriod.replaced();
                starts.add(new Start(followsChange ? nextDate(periods, i, now) : null, column));
                column += period.replaced() ? 1 : 0;
                continue;
            }
            boolean tied = lastDatedPeriod != null && lastDatedPeriod.replaced() && from.equals(lastDatedPeriod.from());
            // Values that replaced each other within one day or second each need a stretch of their own.
            lastDated =
                    new Start(tied && lastDated != null ? lastDated.timeOr(from).plusNanos(1) : from, DATED);
            lastDatedPeriod = period;
            starts.add(lastDated);
            column = 0;
        }
        return starts;
    }

    Instant timeOr(Instant otherwise) {
        return time == null ? otherwise : time;
    }

    private static Instant nextDate(List<Period> periods, int after, Instant now) {
        return periods.subList(after, periods.size()).stream()
                .map(Period::from)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(now);
    }
}
