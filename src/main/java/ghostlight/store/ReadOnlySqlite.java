package ghostlight.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.sqlite.SQLiteConfig;

/** Opens a host's SQLite file so that nothing in it, or beside it, changes. */
public final class ReadOnlySqlite {
    private static final String MAGIC = "SQLite format 3";
    private static final int JOURNAL_KIND_OFFSET = 18;
    private static final int WRITE_AHEAD_LOG = 2;
    private static final int BUSY_MILLISECONDS = 5_000;

    private ReadOnlySqlite() {}

    public static boolean isDatabase(Path file) {
        return StoreFiles.peek(file, MAGIC.length()).equals(MAGIC);
    }

    /** Where a running host keeps its latest writes. */
    public static Path logOf(Path file) {
        return file.resolveSibling(file.getFileName() + "-wal");
    }

    public static Connection open(Path path) throws SQLException, IOException {
        Path file = path.toRealPath();
        // Even a reader would create the log and its index beside a database that nobody has open.
        boolean atRest = !Files.exists(logOf(file)) && usesLog(file);
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        config.setBusyTimeout(BUSY_MILLISECONDS);
        return config.createConnection("jdbc:sqlite:" + file.toUri() + (atRest ? "?immutable=1" : ""));
    }

    private static boolean usesLog(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] header = in.readNBytes(JOURNAL_KIND_OFFSET + 1);
            return header.length > JOURNAL_KIND_OFFSET && header[JOURNAL_KIND_OFFSET] == WRITE_AHEAD_LOG;
        }
    }
}
