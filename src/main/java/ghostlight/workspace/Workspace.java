package ghostlight.workspace;

import ghostlight.model.Keys;
import ghostlight.model.Message;
import java.nio.file.Path;
import java.util.List;

/** What the stores cannot hold: decisions, corrections, the trend and settings. Deleting it loses no memory. */
public final class Workspace {
    private final Path folder;
    private final Database database;
    private final Settings settings;

    /** Touches nothing until it is used. */
    public Workspace(Path folder) {
        this.folder = folder;
        database = new Database(folder);
        settings = new Settings(folder);
    }

    public Settings settings() {
        return settings;
    }

    public RecentStores recentStores() {
        return new RecentStores(database);
    }

    public DecisionLog decisions(Path store) {
        return new DecisionLog(database, store.toString());
    }

    public CorrectionLog corrections(Path store) {
        return new CorrectionLog(database, store.toString());
    }

    public CheckLog checks(Path store) {
        return new CheckLog(database, store.toString());
    }

    public MuteList mutes(Path store) {
        return new MuteList(database, store.toString());
    }

    public AuditLog audits(Path store) {
        return new AuditLog(database, store.toString());
    }

    public Documents documents(Path store) {
        return new Documents(database, store.toString());
    }

    public Path labFolder() {
        return folder.resolve("lab");
    }

    public Bell bell(Path store) {
        return new Bell(folder.resolve(Keys.of("news-", store.toString())));
    }

    /** Removes every row that could quote this memory, from the file's bytes too. */
    public void purge(Path store, String memoryId) {
        database.write(sql -> {
            sql.update(
                    "DELETE FROM decision WHERE (store, finding_id) IN (SELECT store, finding_id FROM approved_edit WHERE store = ? AND memory_id = ?)",
                    store.toString(),
                    memoryId);
            sql.update("DELETE FROM memory_check WHERE store = ? AND memory_id = ?", store.toString(), memoryId);
            sql.update(
                    "DELETE FROM document WHERE store = ? AND (name = ? OR LOCATE(?, body) > 0)",
                    store.toString(),
                    memoryId,
                    '"' + memoryId + '"');
        });
        database.compact();
    }

    /** What happened to the workspace since this was last asked, such as a rebuild. */
    public List<Message> takeNotices() {
        return database.takeNotices();
    }
}
