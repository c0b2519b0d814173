package ghostlight.store.database;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.ReadOnlySqlite;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** A transaction on a host's SQLite file. Every value goes back with the storage class that it had. */
public final class SqliteRows extends SqlRows {
    public static final String INTEGER = "integer";
    public static final String REAL = "real";

    /** A blob, in Base64. */
    private static final String BLOB = "blob";

    /** A blob that holds JSON, as its text. */
    private static final String JSON_BLOB = "json-blob";

    private static final int BUSY_MILLISECONDS = 15_000;

    private final Path file;

    private SqliteRows(Connection connection, Path file, Map<String, List<String>> keyColumns) {
        super(connection, keyColumns);
        this.file = file;
    }

    public static SqliteRows begin(Path file, Map<String, List<String>> keyColumns, boolean writing) {
        return begin(file, Map.of(), keyColumns, writing);
    }

    /** The {@code attached} files take part in the transaction, under those schema names. */
    static SqliteRows begin(
            Path file, Map<String, Path> attached, Map<String, List<String>> keyColumns, boolean writing) {
        SqliteRows rows = new SqliteRows(connect(file, writing), file, keyColumns);
        try {
            attached.forEach(rows::attach);
            rows.execute(writing ? "BEGIN IMMEDIATE" : "BEGIN");
            return rows;
        } catch (GhostlightException e) {
            rows.close();
            throw e;
        }
    }

    /** The names of a file's tables; none if it is no SQLite database. */
    public static Set<String> tablesIn(Path file) {
        if (!ReadOnlySqlite.isDatabase(file)) {
            return Set.of();
        }
        try (SqliteRows rows = begin(file, Map.of(), false)) {
            return Set.copyOf(
                    rows.query("SELECT name FROM sqlite_master WHERE type = 'table'", result -> result.getString(1)));
        } catch (GhostlightException e) {
            if (e.getCause() instanceof SQLException cause
                    && cause.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code) {
                return Set.of();
            }
            throw e;
        }
    }

    public Set<String> columnsOf(String table) {
        return Set.copyOf(query("SELECT name FROM pragma_table_info(?)", result -> result.getString(1), table));
    }

    @Override
    public void commit() {
        execute("COMMIT");
    }

    @Override
    public Row withVector(Row row, String column, float[] vector) {
        ByteBuffer bytes = ByteBuffer.allocate(vector.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(vector);
        return row.with(column, Base64.getEncoder().encodeToString(bytes.array()), BLOB);
    }

    @Override
    public float[] vectorOf(Row row, String column) {
        byte[] bytes = row.get(column)
                .filter(value -> BLOB.equals(row.types().get(column)))
                .map(Base64.getDecoder()::decode)
                .orElse(new byte[0]);
        float[] vector = new float[bytes.length / Float.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(vector);
        return vector;
    }

    @Override
    protected String locking() {
        return "";
    }

    @Override
    protected Row withColumn(Row row, String name, ResultSet result, int index) throws SQLException {
        Object value = result.getObject(index);
        if (value instanceof byte[] bytes) {
            String text = new String(bytes, StandardCharsets.UTF_8);
            return text.startsWith("{") && Arrays.equals(bytes, text.getBytes(StandardCharsets.UTF_8))
                    ? row.with(name, text, JSON_BLOB)
                    : row.with(name, Base64.getEncoder().encodeToString(bytes), BLOB);
        }
        String type = value instanceof Double ? REAL : value instanceof Number ? INTEGER : null;
        return value == null ? row : row.with(name, value.toString(), type);
    }

    @Override
    protected void bind(PreparedStatement statement, int index, @Nullable String value, @Nullable String type)
            throws SQLException {
        if (value == null || type == null) {
            statement.setString(index, value);
            return;
        }
        switch (type) {
            case BLOB -> statement.setBytes(index, Base64.getDecoder().decode(value));
            case JSON_BLOB -> statement.setBytes(index, value.getBytes(StandardCharsets.UTF_8));
            case INTEGER -> statement.setLong(index, Long.parseLong(value));
            default -> statement.setDouble(index, Double.parseDouble(value));
        }
    }

    @Override
    protected GhostlightException failure(SQLException cause) {
        return failure(file, cause);
    }

    private void attach(String schema, Path other) {
        try (PreparedStatement statement = connection.prepareStatement("ATTACH ? AS " + quoted(schema))) {
            statement.setString(1, other.toString());
            statement.execute();
        } catch (SQLException e) {
            throw failure(other, e);
        }
    }

    private static Connection connect(Path file, boolean writing) {
        try {
            // Only a connection that may write can roll back the journal of a commit that a crash cut short.
            if (!writing && !Files.exists(Path.of(file.toRealPath() + "-journal"))) {
                return ReadOnlySqlite.open(file);
            }
            SQLiteConfig config = new SQLiteConfig();
            config.resetOpenMode(SQLiteOpenMode.CREATE);
            config.setBusyTimeout(BUSY_MILLISECONDS);
            return config.createConnection("jdbc:sqlite:" + file.toRealPath().toUri());
        } catch (SQLException | IOException e) {
            throw failure(file, e);
        }
    }

    private static GhostlightException failure(Path file, Exception cause) {
        boolean busy = cause instanceof SQLException sql && sql.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code;
        return new GhostlightException(
                busy
                        ? Message.of("database.busy", file.toString())
                        : Message.of("database.failed", file.toString(), String.valueOf(cause.getMessage())),
                cause);
    }
}
