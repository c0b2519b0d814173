package ghostlight.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The value of each slot at one moment, and no old value.
 *
 * @param asOf the moment; null for the present
 */
public record Snapshot(@Nullable Instant asOf, List<Entry> entries) {
    /**
     * One slot's value.
     *
     * @param slot its name, with the condition where the value holds only under one
     * @param version 1 for a slot's first value, and one more for each change
     * @param unsettled the value lists several that conflict
     */
    public record Entry(
            String scope,
            String slotId,
            String slot,
            String value,
            int version,
            @Nullable Instant time,
            String source,
            boolean unsettled) {}

    public Snapshot {
        entries = List.copyOf(entries);
    }
}
