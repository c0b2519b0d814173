package ghostlight.store.database;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whole rows, by their keys. A read sees the writes before it. */
public interface Rows {
    Optional<Row> read(RowId id);

    /** Inserts or replaces the row or, given null, deletes it. */
    void write(RowId id, @Nullable Row row);
}
