package ghostlight.workspace;

import ghostlight.model.Check;
import ghostlight.model.Suggestion;
import java.time.Instant;
import java.util.List;

/** A store's reconsolidation log. */
public final class CheckLog {
    private final Database database;
    private final String store;

    CheckLog(Database database, String store) {
        this.database = database;
        this.store = store;
    }

    /** Oldest first. */
    public List<Check> list() {
        return database.read(
                List.of(),
                sql -> sql.query(
                        "SELECT * FROM memory_check WHERE store = ? ORDER BY checked_at",
                        row -> new Check(
                                row.getString("memory_id"),
                                row.getString("text_key"),
                                row.getObject("checked_at", Instant.class),
                                Suggestion.Verdict.valueOf(row.getString("verdict")),
                                Check.Source.valueOf(row.getString("source")),
                                row.getString("context"),
                                row.getString("new_text")),
                        store));
    }

    /** One source has one verdict on a memory at one time; a second replaces the first. */
    public void add(List<Check> checks) {
        database.write(sql -> {
            for (Check check : checks) {
                sql.update(
                        "MERGE INTO memory_check VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                        store,
                        check.memoryId(),
                        check.source().name(),
                        check.time(),
                        check.textKey(),
                        check.verdict().name(),
                        check.context(),
                        check.newText());
            }
        });
    }

    public void remove(String memoryId, Check.Source source) {
        database.write(sql -> sql.update(
                "DELETE FROM memory_check WHERE store = ? AND memory_id = ? AND source = ?",
                store,
                memoryId,
                source.name()));
    }
}
