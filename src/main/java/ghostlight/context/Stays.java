package ghostlight.context;

import ghostlight.model.Period;
import ghostlight.model.Slot;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which of a slot's periods held at a time. */
final class Stays {
    private Stays() {}

    /** At a past time, a value that nothing dates holds only if no dated one does. */
    static List<Period> holdingAt(Slot slot, @Nullable Instant time) {
        if (time == null) {
            return slot.periods().stream().filter(period -> !period.replaced()).toList();
        }
        List<Period> possible = slot.periods().stream()
                .filter(period -> period.from() == null || !period.from().isAfter(time))
                .filter(period -> !period.replaced()
                        || (period.until() != null && period.until().isAfter(time)))
                .toList();
        // Until a value is replaced, an undated successor has not begun.
        Optional<Period> stillToBeReplaced =
                possible.stream().filter(Period::replaced).findFirst();
        return possible.stream()
                .filter(period -> period.from() != null
                        || stillToBeReplaced.map(period::equals).orElse(true))
                .toList();
    }
}
