package ghostlight.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A person's ruling on a finding.
 *
 * @param approved the edits they approved, in their own words if they changed them; null unless approved
 * @param until when a snooze ends
 */
public record Decision(
        Kind kind,
        Instant madeAt,
        @Nullable Suggestion approved,
        @Nullable Instant until) {
    public enum Kind {
        APPROVED,
        /** The finding is wrong or, for a question, the memory is still true. */
        REJECTED,
        SNOOZED
    }
}
