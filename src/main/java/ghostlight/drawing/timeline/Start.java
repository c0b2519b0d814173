package ghostlight.drawing.timeline;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Period;
import ghostlight.model.Relation;
import ghostlight.model.Slot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where a value begins on the axis: at a time, or in a column of the undated band that lies just before one.
 *
 * @param time null for the band before every date
 * @param column counts from 0, or is {@link #DATED}
 */
record Start(@Nullable Instant time, int column) {
    static final int DATED = -1;

    /** One for each period. An undated value is placed by its order alone, and never given a date. */
    static List<Start> of(Slot slot, Instant now) {
        Set<Claim> superseding = slot.links().stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .map(Link::newer)
                .collect(Collectors.toSet());
        List<Period> periods = slot.periods();
        List<Start> starts = new ArrayList<>();
        boolean afterDatedChange = false;
        for (int i = 0; i < periods.size(); i++) {
            Period period = periods.get(i);
            Instant from = period.from();
            if (i > 0 && Objects.equals(from, periods.get(i - 1).from())) {
                boolean succeeds =
                        !period.replaced() || period.claims().stream().anyMatch(superseding::contains);
                Start before = starts.get(i - 1);
                starts.add(periods.get(i - 1).replaced() && succeeds ? before.justAfter() : before);
            } else if (from == null) {
                starts.add(new Start(afterDatedChange ? nextDate(periods, i, now) : null, 0));
            } else {
                starts.add(new Start(from, DATED));
            }
            afterDatedChange |= from != null && period.replaced();
        }
        return starts;
    }

    boolean undated() {
        return column != DATED;
    }

    Instant timeOr(Instant otherwise) {
        return time == null ? otherwise : time;
    }

    /** Values that replaced each other within one day, or on no known day, each need a stretch of their own. */
    private Start justAfter() {
        return undated() || time == null ? new Start(time, column + 1) : new Start(time.plusNanos(1), DATED);
    }

    private static Instant nextDate(List<Period> periods, int after, Instant now) {
        return periods.subList(after, periods.size()).stream()
                .map(Period::from)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(now);
    }
}
