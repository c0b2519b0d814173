package ghostlight.workspace;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.h2.api.ErrorCode;
import org.h2.jdbc.JdbcConnection;
import org.jspecify.annotations.Nullable;

/**
 * The H2 file. H2 admits one process at a time, so each use opens it briefly under a file lock, and a change is on the
 * disk before the call returns.
 */
final class Database {
    @FunctionalInterface
    interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    @FunctionalInterface
    interface Change {
        void on(Sql sql) throws SQLException;
    }

    private static final class InnerFailure extends RuntimeException {
        private final SQLException failure;

        InnerFailure(SQLException failure) {
            super(failure);
            this.failure = failure;
        }
    }

    private static final String NAME = "workspace";
    private static final long LARGE_BYTES = 2 << 20;
    private static final int CLOSINGS_PER_COMPACTION = 32;
    private static final Set<Integer> DAMAGE = Set.of(
            ErrorCode.FILE_CORRUPTED_1,
            ErrorCode.FILE_VERSION_ERROR_1,
            ErrorCode.FILE_ENCRYPTION_ERROR_1,
            ErrorCode.GENERAL_ERROR_1,
            ErrorCode.TABLE_OR_VIEW_NOT_FOUND_1,
            ErrorCode.TABLE_OR_VIEW_NOT_FOUND_DATABASE_EMPTY_1,
            // Our read-only look at the file found so little that H2 set about creating it.
            ErrorCode.DATABASE_IS_READ_ONLY);

    // A file lock belongs to the whole process, so threads take turns first.
    private static final ReentrantLock THREADS = new ReentrantLock();

    private final Path folder;
    private final Path file;
    private final List<Message> notices = new ArrayList<>();
    private boolean inspected;
    private @Nullable Sql open;

    Database(Path folder) {
        this.folder = folder.toAbsolutePath();
        this.file = this.folder.resolve(NAME + ".mv.db");
    }

    /** Creates nothing: with no workspace yet, the answer is {@code ifAbsent}. */
    <T> T read(T ifAbsent, Work<T> work) {
        return Files.exists(file) ? locked(work) : ifAbsent;
    }

    void write(Change change) {
        locked(sql -> {
            change.on(sql);
            sql.commitToDisk();
            return true;
        });
    }

    /** Opens the file once for all the uses within {@code uses}, which must be brief. Creates nothing by itself. */
    <T> T together(Supplier<T> uses) {
        return Files.exists(file) ? locked(unused -> uses.get()) : uses.get();
    }

    /** Rewrites the file, so that deleted rows are gone from its bytes too. */
    void compact() {
        read(0, sql -> sql.update("SHUTDOWN COMPACT"));
    }

    synchronized List<Message> takeNotices() {
        List<Message> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    private <T> T locked(Work<T> work) {
        if (folder.toString().contains(";")) {
            throw new GhostlightException(Message.of("workspace.semicolon", folder));
        }
        THREADS.lock();
        try {
            return open != null ? within(open, work) : opened(work);
        } catch (FileLockInterruptionException | ClosedByInterruptException e) {
            throw new CancellationException();
        } catch (IOException | SQLException e) {
            throw new GhostlightException(
                    Message.of(
                            "workspace.unusable",
                            folder,
                            e.toString().lines().findFirst().orElse("")),
                    e);
        } finally {
            THREADS.unlock();
        }
    }

    /** A failure goes up to the use that opened the file, since only that can set it aside. */
    private static <T> T within(Sql sql, Work<T> work) {
        try {
            return work.on(sql);
        } catch (SQLException e) {
            throw new InnerFailure(e);
        }
    }

    private <T> T opened(Work<T> work) throws IOException, SQLException {
        try (FileChannel lockFile = FileChannel.open(
                        PrivateFolder.create(folder).resolve(NAME + ".lock"),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE);
                FileLock unused = lockFile.lock()) {
            try {
                return connected(work);
            } catch (SQLException e) {
                if (!isDamage(e) || !Files.isWritable(file)) {
                    throw e;
                }
                setAside();
                return connected(work);
            }
        }
    }

    private <T> T connected(Work<T> work) throws SQLException {
        if (!inspected && file.toFile().length() > 0) {
            // Opened for writing, H2 would silently start afresh over a file in which it finds nothing sound.
            try (Connection connection = connect(";ACCESS_MODE_DATA=r")) {
                Schema.versionOf(new Sql(connection));
            }
        }
        inspected = true;
        try (Connection connection = connect("")) {
            connection.setAutoCommit(false);
            Sql sql = new Sql(connection);
            Schema.update(sql, file);
            open = sql;
            return work.on(sql);
        } catch (InnerFailure e) {
            throw e.failure;
        } finally {
            open = null;
        }
    }

    /** "retry:" survives an interrupted thread, and a trace file would hold memory text. */
    private Connection connect(String settings) throws SQLException {
        String url = "jdbc:h2:retry:" + folder.resolve(NAME)
                + ";TRACE_LEVEL_FILE=0;DB_CLOSE_ON_EXIT=FALSE;FILE_LOCK=FS;MAX_COMPACT_TIME=" + compactingMillis();
        return new JdbcConnection(url + settings, new Properties(), "", "", false);
    }

    /** H2 compacts as it closes, and in a large file overruns its time by up to a second, so there it does so seldom. */
    private int compactingMillis() {
        return file.toFile().length() < LARGE_BYTES
                        || ThreadLocalRandom.current().nextInt(CLOSINGS_PER_COMPACTION) == 0
                ? 20
                : 0;
    }

    /** A file cut short shows as a failed read. A full or read-only disk is no damage. */
    private static boolean isDamage(SQLException failure) {
        boolean cutShort = false;
        for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
            if (cause instanceof IOException && !(cause instanceof EOFException)) {
                return false;
            }
            cutShort |= cause instanceof EOFException;
        }
        return cutShort || DAMAGE.contains(failure.getErrorCode());
    }

    private synchronized void setAside() throws IOException {
        Path aside = Files.createTempFile(folder, NAME + "-damaged-", ".mv.db");
        Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
        notices.add(Message.of("workspace.rebuilt", aside));
    }
}
