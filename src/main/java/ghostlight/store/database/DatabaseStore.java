package ghostlight.store.database;

import ghostlight.model.Edit;
import ghostlight.store.Store;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A store that is changed through its own transactions. Write-back adds the checks, history, undo and recovery. */
public interface DatabaseStore extends Store {
    /** One that is not {@code writing} is for a rehearsal: it takes no locks, and is given no writes. */
    RowTransaction begin(boolean writing);

    /** Whether the host would not find the memory by its words after this edit, unless it gets a new vector. */
    default boolean needsVector(Edit edit) {
        return false;
    }

    /** Up to {@link Sample#WANTED} rows to check an embedding endpoint against; none if the store has no vectors. */
    default List<Sample> samples() {
        return List.of();
    }

    /** The write that takes {@code made} back on the row as it is now; empty for a conflict. */
    default Optional<RowChange> revert(RowChange made, @Nullable Row now) {
        return made.revertOn(now);
    }

    /** Enters a committed apply or undo in the host's own log. After a crash it may be asked again for the same one. */
    default void log(Instant time, List<RowChange> changes) {}
}
