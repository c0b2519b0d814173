package ghostlight.workspace;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.nio.file.Path;
import java.sql.SQLException;

/**
 * The workspace's format. Version N is reached by the script {@code vN.sql}; a released script never changes. H2 commits
 * each definition at once, so a script must be safe to run again after a crash.
 */
final class Schema {
    static final int VERSION = 1;

    private Schema() {}

    static void update(Sql sql, Path file) throws SQLException {
        sql.update("CREATE TABLE IF NOT EXISTS format_version(version INT PRIMARY KEY)");
        int found = versionOf(sql);
        if (found > VERSION) {
            throw new GhostlightException(Message.of("workspace.tooNew", file, found, VERSION));
        }
        for (int version = found + 1; version <= VERSION; version++) {
            sql.update("RUNSCRIPT FROM ?", "classpath:/ghostlight/workspace/v" + version + ".sql");
            sql.update("INSERT INTO format_version VALUES (?)", version);
            sql.commitToDisk();
        }
    }

    static int versionOf(Sql sql) throws SQLException {
        return sql.query("SELECT COALESCE(MAX(version), 0) FROM format_version", row -> row.getInt(1))
                .get(0);
    }
}
