package ghostlight.store.oplog;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of an operation log.
 *
 * @param slots the slot that is set, those that are rotated, or those of a checkpoint
 * @param values for a set or a checkpoint, the value of each of its slots
 * @param ref for a resolve, the {@code seq} of the pending operation
 */
record Operation(
        int line,
        long seq,
        Kind kind,
        List<String> slots,
        List<String> values,
        long ref,
        boolean production,
        Result result,
        @Nullable Instant time) {
    enum Kind {
        SET,
        ROTATE,
        RESOLVE,
        CHECKPOINT
    }

    enum Result {
        COMMITTED,
        PENDING,
        /** Aborted, failed, rolled back or any other result. */
        DROPPED
    }

    /** This operation as it runs at the resolve that commits it. */
    Operation at(Operation resolve) {
        return new Operation(
                resolve.line, resolve.seq, kind, slots, values, ref, production, Result.COMMITTED, resolve.time);
    }
}
