package ghostlight.store.hexmem;

import ghostlight.store.database.RowId;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The tables of HexMem that hold memories. Of its other tables, only the entities' names are read. */
enum HexTable {
    FACTS("fact", "object_text", "valid_from", "access_count"),
    LESSONS("lesson", "lesson", "created_at", "times_applied"),
    EVENTS("event", "summary", "occurred_at", "access_count");

    final String textColumn;
    final String timeColumn;
    final String recallsColumn;
    private final String prefix;

    HexTable(String singular, String textColumn, String timeColumn, String recallsColumn) {
        this.prefix = singular + "-";
        this.textColumn = textColumn;
        this.timeColumn = timeColumn;
        this.recallsColumn = recallsColumn;
    }

    /** The table of a memory's id. */
    static Optional<HexTable> of(String memoryId) {
        return Stream.of(values())
                .filter(table -> memoryId.startsWith(table.prefix))
                .findFirst();
    }

    String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    String memoryId(String key) {
        return prefix + key;
    }

    RowId rowOf(String memoryId) {
        return RowId.of(sqlName(), memoryId.substring(prefix.length()));
    }
}
