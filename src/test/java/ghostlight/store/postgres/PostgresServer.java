package ghostlight.store.postgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The PostgreSQL that {@code scripts/hosts/postgres} installed, on loopback, with a password and with its own data. */
public final class PostgresServer implements AutoCloseable {
    public static final String USER = "agent";
    public static final String PASSWORD = "t0p/s@cret: +?";

    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private final Path programs;
    private final Path folder;
    private final int port;

    public PostgresServer() throws IOException {
        String hosts = Objects.requireNonNull(
                System.getenv("GHOSTLIGHT_HOSTS"), "Set GHOSTLIGHT_HOSTS, and run scripts/hosts/postgres");
        programs = Path.of(hosts, "postgres", "bin").toRealPath();
        folder = Files.createTempDirectory("ghostlight-postgres");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Files.writeString(folder.resolve("password"), PASSWORD);
        if (ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        run(
                "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt");
        run("initdb -D data -U " + USER + " --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync");
        Files.writeString(folder.resolve("data/postgresql.auto.conf"), """
                listen_addresses = '127.0.0.1'
                port = %d
                unix_socket_directories = ''
                fsync = off
                ssl = on
                ssl_cert_file = '../server.crt'
                ssl_key_file = '../server.key'
                timezone = 'Asia/Kolkata'
                """.formatted(port));
        run("pg_ctl -D data -l server.log -w start");
    }

    public int port() {
        return port;
    }

    public Path certificate() {
        return folder.resolve("server.crt");
    }

    /** With the password in it. */
    public String url(String database) {
        String password = URLEncoder.encode(PASSWORD, StandardCharsets.UTF_8).replace("+", "%20");
        return "postgresql://" + USER + ":" + password + "@127.0.0.1:" + port + "/" + database;
    }

    /** Makes an empty database with pgvector, and returns its name. */
    public String newDatabase() throws SQLException {
        String name = "d" + UUID.randomUUID().toString().replace("-", "");
        execute("postgres", "CREATE DATABASE " + name);
        execute(name, "CREATE EXTENSION vector");
        return name;
    }

    public Connection connect(String database) throws SQLException {
        return DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?sslmode=disable", USER, PASSWORD);
    }

    public void execute(String database, String sql) throws SQLException {
        try (Connection connection = connect(database);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Makes a table like Mem0's, in which each of that many users has an old home and a new one. */
    public void addUsersWhoMoved(String database, String table, int users) throws SQLException {
        execute(database, """
                CREATE TABLE %1$s (id UUID PRIMARY KEY, vector vector(3), payload JSONB);
                INSERT INTO %1$s SELECT gen_random_uuid(), '[1,0,0]', jsonb_build_object('user_id', 'u' || n, 'data', said, 'created_at', day)
                FROM (VALUES ('Lives in Lisbon', '2026-01-01'), ('Moved to Berlin', '2026-02-01')) facts(said, day), generate_series(1, %2$d) n
                """.formatted(table, users));
    }

    /** Every row of those tables, as text. */
    public List<String> rows(String database, String... tables) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection connection = connect(database);
                Statement statement = connection.createStatement()) {
            for (String table : tables) {
                ResultSet result = statement.executeQuery("SELECT t::text FROM " + table + " t ORDER BY 1");
                while (result.next()) {
                    rows.add(result.getString(1));
                }
            }
        }
        return rows;
    }

    @Override
    public void close() throws IOException {
        run("pg_ctl -D data -m immediate -w stop");
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String command) throws IOException {
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.set(0, programs.resolve(words.get(0)).toString());
        if (ROOT) {
            words.addAll(0, List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"));
        }
        Path output = folder.resolve("output.log");
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("HOME", folder.toString());
        if (builder.start().onExit().join().exitValue() != 0) {
            throw new IOException(command + ": " + Files.readString(output));
        }
    }
}
