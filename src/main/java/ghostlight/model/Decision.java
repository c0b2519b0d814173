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
    /** Nothing is left to do about the finding, now or later. */
    public boolean closes() {
        return kind == Kind.REJECTED || kind == Kind.SETTLED;
    }

    public enum Kind {
        APPROVED,
        /** The finding is wrong or, for a question, the memory is still true. */
        REJECTED,
        SNOOZED,
        /** The fix of a finding about a conversation was applied. The conversation still happened, so the finding stays. */
        SETTLED
    }
}
