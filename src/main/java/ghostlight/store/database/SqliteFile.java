package ghostlight.store.database;

import ghostlight.model.ServerAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A host's SQLite file, and the further ones that take part in its transactions, by their schema names. */
public record SqliteFile(Path location, Map<String, Path> attached) implements SqlDatabase {
    @Override
    public @Nullable ServerAddress server() {
        return null;
    }

    @Override
    public SqlRows begin(Map<String, List<String>> keyColumns, boolean writing) {
        return SqliteRows.begin(location, attached, keyColumns, writing);
    }

    /** Whether it is a SQLite database in which that table has at least these columns. */
    public static boolean has(Path file, String table, String... columns) {
        if (!SqliteRows.tablesIn(file).contains(table)) {
            return false;
        }
        try (SqliteRows rows = SqliteRows.begin(file, Map.of(), false)) {
            return rows.columnsOf(table).containsAll(List.of(columns));
        }
    }
}
