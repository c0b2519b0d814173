package ghostlight.store.database;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Whole rows over JDBC, in one transaction. A subclass knows the engine's types, locks and errors. */
public abstract class SqlRows implements Rows, AutoCloseable {
    /** Turns a result's present row into a value. */
    @FunctionalInterface
    public interface Reader<T> {
        T read(ResultSet result) throws SQLException;
    }

    private static final int FETCH_SIZE = 5_000;

    protected final Connection connection;
    private final Map<String, List<String>> keyColumns;

    /** Only the tables in {@code keyColumns} can be touched. They are named as SQL spells them. */
    protected SqlRows(Connection connection, Map<String, List<String>> keyColumns) {
        this.connection = connection;
        this.keyColumns = Map.copyOf(keyColumns);
    }

    /** What follows a query to lock its rows. */
    protected abstract String locking();

    protected abstract Row withColumn(Row row, String name, ResultSet result, int index) throws SQLException;

    protected abstract void bind(PreparedStatement statement, int index, @Nullable String value, @Nullable String type)
            throws SQLException;

    protected abstract GhostlightException failure(SQLException cause);

    public abstract void commit();

    /** The row with a vector in that column, in the form in which hosts keep one in this engine. */
    public abstract Row withVector(Row row, String column, float[] vector);

    /** Empty if the column holds none. */
    public abstract float[] vectorOf(Row row, String column);

    public static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    public <T> List<T> query(String sql, Reader<T> reader, String... arguments) {
        List<T> found = new ArrayList<>();
        each(sql, reader, found::add, arguments);
        return found;
    }

    /** Streams a result of any size. */
    public <T> void each(String sql, Reader<T> reader, Consumer<T> taker, String... arguments) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setFetchSize(FETCH_SIZE);
            for (int index = 0; index < arguments.length; index++) {
                bind(statement, index + 1, arguments[index], null);
            }
            try (ResultSet result = statement.executeQuery()) {
                while (result.next()) {
                    taker.accept(reader.read(result));
                }
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** A statement that no undo takes back, such as an entry in a host's log. */
    public void update(String sql, List<@Nullable String> arguments) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < arguments.size(); index++) {
                bind(statement, index + 1, arguments.get(index), null);
            }
            statement.executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** The rows that a query selects, with the columns that it names. */
    public List<Row> rows(String sql, String... arguments) {
        return query(sql, this::rowOf, arguments);
    }

    @Override
    public Optional<Row> read(RowId id) {
        String where = where(id);
        return rows("SELECT * FROM " + id.table() + where + locking(), id.key().toArray(String[]::new)).stream()
                .findFirst();
    }

    @Override
    public void write(RowId id, @Nullable Row row) {
        Row old = read(id).orElse(null);
        if (Objects.equals(old, row)) {
            return;
        }
        if (row == null) {
            change("DELETE FROM " + id.table() + where(id), Row.EMPTY, List.of(), id.key());
        } else if (old == null) {
            List<String> columns = List.copyOf(row.values().keySet());
            String marks = String.join(", ", Collections.nCopies(columns.size(), "?"));
            String names = listed(columns, "", ", ");
            change("INSERT INTO " + id.table() + " (" + names + ") VALUES (" + marks + ")", row, columns, List.of());
        } else {
            List<String> columns = row.columnsThatDifferFrom(old);
            change(
                    "UPDATE " + id.table() + " SET " + listed(columns, " = ?", ", ") + where(id),
                    row,
                    columns,
                    id.key());
        }
    }

    protected void execute(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private void change(String sql, Row row, List<String> columns, List<String> key) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            int index = 1;
            for (String column : columns) {
                bind(statement, index++, row.values().get(column), row.types().get(column));
            }
            for (String part : key) {
                bind(statement, index++, part, null);
            }
            int changed = statement.executeUpdate();
            if (changed != 1) {
                throw new GhostlightException(Message.of("database.notOneRow", changed));
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private Row rowOf(ResultSet result) throws SQLException {
        Row row = Row.EMPTY;
        ResultSetMetaData columns = result.getMetaData();
        for (int index = 1; index <= columns.getColumnCount(); index++) {
            row = withColumn(row, columns.getColumnLabel(index), result, index);
        }
        return row;
    }

    /** The table's name comes from the history, so it must be one of the store's. */
    private String where(RowId id) {
        List<String> key = keyColumns.get(id.table());
        if (key == null || key.size() != id.key().size()) {
            throw new GhostlightException(Message.of("database.foreignTable", id.table()));
        }
        return " WHERE " + listed(key, " = ?", " AND ");
    }

    private static String listed(List<String> columns, String suffix, String separator) {
        return columns.stream().map(column -> quoted(column) + suffix).collect(Collectors.joining(separator));
    }
}
