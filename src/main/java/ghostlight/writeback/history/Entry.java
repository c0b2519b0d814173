package ghostlight.writeback.history;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import ghostlight.store.database.RowChange;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One write-back in the history.
 *
 * @param undoes the id of the apply that this takes back; null for an apply
 * @param changes what an apply did
 * @param restored ids of the memories that an undo put back
 * @param files for an apply, how to undo it; for an undo, how to undo what it left standing in the files it changed
 * @param rows what it wrote, if the store is a database
 */
public record Entry(
        String id,
        Instant time,
        @Nullable String undoes,
        List<Change> changes,
        List<String> restored,
        List<FileChange> files,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<RowEdit> rows) {
    public Entry {
        Objects.requireNonNull(id);
        Objects.requireNonNull(time);
        changes = List.copyOf(changes);
        restored = List.copyOf(restored);
        files = List.copyOf(files);
        rows = List.copyOf(rows);
    }

    public List<RowChange> rowChanges() {
        return rows.stream().flatMap(edit -> edit.changes().stream()).toList();
    }
}
