package ghostlight.writeback.history;

import ghostlight.store.database.RowChange;
import java.util.List;
import java.util.Objects;

/** The rows that an edit to one memory of a database wrote, or that its undo did, in order. */
public record RowEdit(String memoryId, List<RowChange> changes) {
    public RowEdit {
        Objects.requireNonNull(memoryId);
        changes = List.copyOf(changes);
    }
}
