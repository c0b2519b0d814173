package ghostlight.workspace;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** The stores last opened in the window, with their transcripts. */
public final class RecentStores {
    public record Entry(Path store, List<Path> transcripts) {}

    private static final int SHOWN = 10;
    private final Database database;

    RecentStores(Database database) {
        this.database = database;
    }

    /** Latest first. */
    public List<Entry> list() {
        return database.read(
                List.of(),
                sql -> sql.query(
                        "SELECT * FROM recent_store ORDER BY opened_at DESC LIMIT ?",
                        row -> new Entry(
                                Path.of(row.getString("store")),
                                Sql.strings(row, "transcripts").stream()
                                        .map(Path::of)
                                        .toList()),
                        SHOWN));
    }

    public void add(Entry entry, Instant now) {
        List<String> transcripts = entry.transcripts().stream()
                .map(path -> path.toAbsolutePath().toString())
                .toList();
        database.write(sql -> sql.update(
                "MERGE INTO recent_store VALUES (?, ?, ?)", entry.store().toString(), Sql.array(transcripts), now));
    }

    public void remove(Path store) {
        database.write(sql -> sql.update("DELETE FROM recent_store WHERE store = ?", store.toString()));
    }
}
