package ghostlight.store.database;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.store.TestSqlite;
import ghostlight.testing.CommandLine;
import ghostlight.testing.FakeEmbeddings;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host")
class SqliteHostsTest {
    private final FakeEmbeddings embeddings = new FakeEmbeddings();

    @TempDir
    Path home;

    @AfterEach
    void stop() {
        embeddings.close();
    }

    @Test
    void mem0TypeScriptAgrees() throws Exception {
        RealHost mem0 = RealHost.mem0TypeScript(home, embeddings);
        Path store = home.resolve("vector_store.db");

        mem0.agreesWithAFixAndItsUndo(
                store, () -> TestSqlite.rows(store, "SELECT id, hex(vector), payload FROM vectors ORDER BY id"));

        assertThat(mem0.call("history|mara|User lives in Lisbon").get(0))
                .containsExactlyInAnyOrder("ADD", "DELETE", "ADD");
    }

    @Test
    void whatMem0DeletedWithNothingInItsPlaceCanBePutBack() throws Exception {
        RealHost mem0 = RealHost.mem0TypeScript(home, embeddings);
        mem0.call(
                "add|mara|User is allergic to peanuts",
                "add|mara|User lives in Lisbon",
                "update|mara|User lives in Lisbon|User lives in Berlin",
                "delete|mara|User is allergic to peanuts");
        CommandLine cli = new CommandLine(home.resolve("ghostlight"))
                .with("GHOSTLIGHT_EMBEDDING_ENDPOINT", embeddings.url())
                .with("GHOSTLIGHT_EMBEDDING_MODEL", FakeEmbeddings.MODEL);

        CommandLine.Result applied =
                cli.run("apply", home, "--approve", CommandLine.suggestions(cli.audit(home), "wrong-retirement"));

        assertThat(applied.status()).as(applied.err()).isZero();
        assertThat(mem0.call("search|mara|User allergic to peanuts").get(0))
                .containsExactly("User is allergic to peanuts", "User lives in Berlin");
        assertThat(CommandLine.findings(cli.audit(home), "wrong-retirement")).isEmpty();
    }

    @Test
    void langGraphAgrees() throws Exception {
        Path store = home.resolve("store.db");
        RealHost.python("langgraph-sqlite", store, home, embeddings)
                .agreesWithAFixAndItsUndo(
                        store,
                        () -> TestSqlite.rows(
                                store,
                                "SELECT *, typeof(value) FROM store ORDER BY prefix, key",
                                "SELECT prefix, key, field_name, hex(embedding), updated_at FROM store_vectors ORDER BY prefix, key"));
    }
}
