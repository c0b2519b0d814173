package ghostlight.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Memory;
import ghostlight.model.ServerUrl;
import ghostlight.store.PagedStore;
import ghostlight.store.TestSqlite;
import ghostlight.store.database.Login;
import ghostlight.store.database.RealHost;
import ghostlight.testing.CommandLine;
import ghostlight.testing.FakeEmbeddings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host")
class PostgresHostTest {
    private static PostgresServer server;

    private final FakeEmbeddings embeddings = new FakeEmbeddings();

    @TempDir
    Path home;

    private String database;
    private CommandLine cli;

    @BeforeAll
    static void start() throws IOException {
        server = new PostgresServer();
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @BeforeEach
    void newDatabase() throws SQLException {
        database = server.newDatabase();
        cli = new CommandLine(home.resolve("ghostlight"));
    }

    @AfterEach
    void stopEmbeddings() {
        embeddings.close();
    }

    @Test
    void mem0Agrees() throws Exception {
        Path log = home.resolve("history.db");
        RealHost.python("mem0-postgres", server.url(database), home, embeddings)
                .agreesWithAFixAndItsUndo(
                        server.url(database) + "?history=" + log, () -> server.rows(database, "mem0"));

        assertThat(TestSqlite.rows(log, "SELECT event FROM history LIMIT -1 OFFSET 5"))
                .containsExactlyInAnyOrder("DELETE", "UPDATE", "UPDATE", "ADD");
    }

    @Test
    void langGraphAgrees() throws Exception {
        RealHost.python("langgraph-postgres", server.url(database), home, embeddings)
                .agreesWithAFixAndItsUndo(server.url(database), () -> server.rows(database, "store", "store_vectors"));
    }

    @Test
    void thePasswordIsInNoOutputAndNoFileAndUndoNeedsNoWorkspace() throws Exception {
        fill("mem0", 1);
        List<String> original = server.rows(database, "mem0");
        String url = server.url(database);
        List<CommandLine.Result> results = List.of(
                cli.run("report", url, "--out", home.resolve("report.html")),
                cli.run("apply", url, "--approve", CommandLine.suggestions(audit(url), "ghost-memory")),
                cli.run("audit", url, url),
                cli.run("audit", url + "?table=none"),
                cli.run("audit", url + "?sslmode=nonsense"),
                cli.run("audit", url.replace("agent:", "agent:x")));
        Ghostlight app = Ghostlight.in(home.resolve("window"));
        try (Session session = app.open(AuditOptions.of(app.servers().connect(ServerUrl.parse(url)), List.of()))) {
            app.addToRecent(session);
        }

        assertThat(results).extracting(CommandLine.Result::status).containsExactly(0, 0, 2, 2, 2, 2);
        assertThat(results.get(5).err()).contains("refused the user name or password");
        assertThat(results.toString()).doesNotContain("t0p");
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContain("t0p");
            }
        }
        CommandLine.Result undone = cli.with(
                        "GHOSTLIGHT_HOME", home.resolve("another").toString())
                .with("PGPASSWORD", PostgresServer.PASSWORD)
                .run("undo", ServerUrl.parse(url).address());
        assertThat(undone.status()).as(undone.err()).isZero();
        assertThat(server.rows(database, "mem0")).isEqualTo(original);
    }

    @Test
    void aCertificateIsCheckedWhenThatIsAskedFor() throws SQLException {
        fill("mem0", 1);
        String url = server.url(database) + "?sslmode=";

        assertThat(cli.run("audit", url + "verify-full").err()).contains("no connection", "cert");
        assertThat(cli.run("audit", url + "verify-full&sslrootcert=" + server.certificate())
                        .status())
                .isZero();
        assertThat(cli.run("audit", url + "require").status()).isZero();
    }

    @Test
    void oneOfSeveralStoresIsNamedAndNoOtherTableIsRead() throws SQLException {
        fill("mem0", 1);
        server.execute(database, "CREATE SCHEMA \"Other one\"; CREATE TABLE api_keys (id uuid, key text, value text)");
        fill("\"Other one\".\"odd\"\"name\"", 2);

        assertThat(cli.run("audit", server.url(database)).err()).contains("Other one.odd\"name, mem0.");
        try (Connection other = server.connect(database);
                Statement lock = other.createStatement()) {
            other.setAutoCommit(false);
            lock.execute("LOCK TABLE api_keys"); // Any read of it would now fail.
            assertThat(audit(server.url(database) + "?table=Other%20one.odd%22name")
                            .get("memories"))
                    .hasSize(4);
        }
    }

    @Test
    void oneScopeCanBeOpenedAloneWithoutTheOthersSeemingGone() throws SQLException {
        fill("mem0", 3);
        audit(server.url(database));

        JsonNode one = audit(server.url(database) + "?scope=u2");

        assertThat(one.get("memories").findValuesAsText("scope")).containsExactly("u2", "u2");
        assertThat(one.get("findings").findValuesAsText("rule")).containsExactly("ghost-memory");
        assertThat(audit(server.url(database)).get("findings")).hasSize(3);
    }

    @Test
    void pagesHoldWholeScopes() throws SQLException {
        fill("mem0", 5);
        Login login = new Login(ServerUrl.parse(server.url(database)).address(), PostgresServer.PASSWORD);
        PagedStore store = (PagedStore) new Postgres().open(login, home);
        List<List<String>> pages = new ArrayList<>();

        store.readPages(
                3, page -> pages.add(page.memories().stream().map(Memory::scope).toList()));

        assertThat(pages)
                .containsExactly(List.of("u1", "u1", "u2", "u2"), List.of("u3", "u3", "u4", "u4"), List.of("u5", "u5"));
        assertThat(store.exceeds(9)).isTrue();
        assertThat(store.exceeds(10)).isFalse();
    }

    @Test
    void aRowThatTheServerRefusesStopsEveryEdit() throws SQLException {
        fill("mem0", 3);
        server.execute(
                database,
                "CREATE TABLE pins AS SELECT id FROM mem0 WHERE payload->>'user_id' = 'u2'; ALTER TABLE pins ADD FOREIGN KEY (id) REFERENCES mem0");
        List<String> original = server.rows(database, "mem0");
        String url = server.url(database);

        CommandLine.Result applied =
                cli.run("apply", url, "--approve", CommandLine.suggestions(audit(url), "ghost-memory"));

        assertThat(applied.err()).contains("foreign key");
        assertThat(server.rows(database, "mem0")).isEqualTo(original);
        assertThat(cli.run("undo", url).status()).isEqualTo(2);
    }

    private JsonNode audit(String url) {
        CommandLine.Result result = cli.run("audit", url, "--format=json");
        assertThat(result.status()).as(result.err()).isZero();
        return result.json();
    }

    private void fill(String table, int users) throws SQLException {
        server.addUsersWhoMoved(database, table, users);
    }
}
