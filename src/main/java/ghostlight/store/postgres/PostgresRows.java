package ghostlight.store.postgres;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.PasswordNeededException;
import ghostlight.model.ServerAddress;
import ghostlight.store.database.Login;
import ghostlight.store.database.Row;
import ghostlight.store.database.SqlRows;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** A transaction on a PostgreSQL server. Values travel as text, and the server gives each its column's type. */
final class PostgresRows extends SqlRows {
    private static final int CONNECT_SECONDS = 15;
    private static final String WRONG_PASSWORD = "28P01";
    private static final String REJECTED = "08004";
    private static final String LOCK_TIMEOUT = "55P03";

    private final Login login;
    private final boolean writing;

    private PostgresRows(Connection connection, Login login, Map<String, List<String>> keyColumns, boolean writing) {
        super(connection, keyColumns);
        this.login = login;
        this.writing = writing;
    }

    static PostgresRows begin(Login login, Map<String, List<String>> keyColumns, boolean writing) {
        PostgresRows rows = new PostgresRows(connect(login, writing), login, keyColumns, writing);
        try {
            // A paged read waits between pages. The rest makes a row read the same on any computer.
            rows.execute(
                    "SET LOCAL TimeZone = 'UTC'; SET LOCAL lock_timeout = '15s'; SET LOCAL synchronous_commit = on;"
                            + " SET LOCAL idle_in_transaction_session_timeout = '10min'");
            return rows;
        } catch (GhostlightException e) {
            rows.close();
            throw e;
        }
    }

    @Override
    public void commit() {
        try {
            connection.commit();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    @Override
    public Row withVector(Row row, String column, float[] vector) {
        return row.with(column, Arrays.toString(vector));
    }

    @Override
    public float[] vectorOf(Row row, String column) {
        String[] numbers = row.get(column)
                .filter(text -> text.startsWith("["))
                .map(text -> text.substring(1, text.length() - 1).split(",", -1))
                .orElse(new String[0]);
        float[] vector = new float[numbers.length];
        for (int index = 0; index < vector.length; index++) {
            vector[index] = Float.parseFloat(numbers[index]);
        }
        return vector;
    }

    @Override
    protected String locking() {
        return writing ? " FOR UPDATE" : "";
    }

    @Override
    protected Row withColumn(Row row, String name, ResultSet result, int index) throws SQLException {
        return row.with(name, result.getString(index));
    }

    @Override
    protected void bind(PreparedStatement statement, int index, @Nullable String value, @Nullable String type)
            throws SQLException {
        statement.setObject(index, value, Types.OTHER);
    }

    @Override
    protected GhostlightException failure(SQLException cause) {
        return failure(login, cause);
    }

    private static Connection connect(Login login, boolean writing) {
        ServerAddress address = login.address();
        PGSimpleDataSource source = new PGSimpleDataSource();
        String user = address.user().isEmpty() ? System.getProperty("user.name") : address.user();
        source.setServerNames(new String[] {address.host()});
        source.setPortNumbers(new int[] {address.port()});
        source.setDatabaseName(address.database().isEmpty() ? user : address.database());
        source.setUser(user);
        if (!login.password().isEmpty()) {
            source.setPassword(login.password());
        }
        source.setApplicationName("Ghostlight");
        source.setConnectTimeout(CONNECT_SECONDS);
        source.setLoginTimeout(2 * CONNECT_SECONDS);
        source.setTcpKeepAlive(true);
        source.setPrepareThreshold(0); // Keeps values as text, and works through a connection pooler.
        source.setLogServerErrorDetail(false); // The detail quotes rows.
        secure(source, address);
        try {
            Connection connection = source.getConnection();
            connection.setAutoCommit(false);
            connection.setReadOnly(!writing);
            return connection;
        } catch (SQLException e) {
            throw failure(login, e);
        }
    }

    private static void secure(PGSimpleDataSource source, ServerAddress address) {
        source.setSslMode(address.tls().sslMode);
        String authority = address.option(ServerAddress.CERTIFICATE);
        boolean checked = address.tls() == ServerAddress.Tls.VERIFIED || address.tls() == ServerAddress.Tls.TRUSTED;
        if (!authority.isEmpty() && !authority.equals("system")) {
            source.setSslRootCert(authority);
        } else if (checked) {
            source.setSslfactory("org.postgresql.ssl.DefaultJavaSSLFactory");
        }
        if (!address.option("sslcert").isEmpty()) {
            source.setSslCert(address.option("sslcert"));
        }
        if (!address.option("sslkey").isEmpty()) {
            source.setSslKey(address.option("sslkey"));
        }
    }

    private static GhostlightException failure(Login login, SQLException cause) {
        String words = String.valueOf(cause.getMessage());
        String state = Objects.toString(cause.getSQLState(), "");
        if (state.equals(WRONG_PASSWORD) || (state.equals(REJECTED) && words.contains("password"))) {
            return new PasswordNeededException(login.address());
        }
        String address = login.address().toString();
        return new GhostlightException(
                state.equals(LOCK_TIMEOUT)
                        ? Message.of("database.busy", address)
                        : Message.of(
                                state.startsWith("08") ? "database.unreachable" : "database.failed",
                                address,
                                login.withoutPassword(words)));
    }
}
