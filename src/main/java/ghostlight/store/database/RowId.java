package ghostlight.store.database;

import java.util.List;
import java.util.Objects;

/** Names a row, node or edge by its table or label and its key. The history keeps it, so its spelling must not change. */
public record RowId(String table, List<String> key) {
    public RowId {
        Objects.requireNonNull(table);
        key = List.copyOf(key);
    }

    public static RowId of(String table, String... key) {
        return new RowId(table, List.of(key));
    }
}
