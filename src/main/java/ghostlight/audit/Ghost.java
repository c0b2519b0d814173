package ghostlight.audit;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A replaced claim that the agent still reads as current.
 *
 * @param current the slot's, which takes a search to find
 * @param link to what replaced it; null where the store only marks it as superseded
 */
record Ghost(
        Slot slot,
        @Nullable Period current,
        Claim claim,
        Memory memory,
        @Nullable Link link,
        Fix fix) {
    /**
     * What would mend a ghost.
     *
     * @param source the claim that gives the new value, where the fix writes one
     */
    record Fix(TextChange change, @Nullable Claim source) {}

    /** The value that holds now, unless the fact has ended. */
    Optional<Period> holding() {
        return Optional.ofNullable(current).filter(period -> !period.ended());
    }

    double confidence() {
        return link == null ? 1 : link.confidence();
    }

    @Nullable
    String replacedBy() {
        return link == null ? null : link.newer().memoryId();
    }
}
