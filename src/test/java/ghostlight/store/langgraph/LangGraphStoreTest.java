package ghostlight.store.langgraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.EmbeddingModel;
import ghostlight.model.Memory;
import ghostlight.store.Curator;
import ghostlight.store.Stores;
import ghostlight.store.TestSqlite;
import ghostlight.store.TestStores;
import ghostlight.store.database.DatabaseStore;
import ghostlight.testing.FakeEmbeddings;
import ghostlight.testing.Fixtures;
import ghostlight.web.Embeddings;
import ghostlight.writeback.rows.DatabaseWriteBack;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LangGraphStoreTest {
    private final FakeEmbeddings endpoint = new FakeEmbeddings();

    @TempDir
    Path folder;

    private Path file;
    private Curator curator;

    @BeforeEach
    void copy() throws IOException {
        file = Fixtures.copy("langgraph-sqlite/store.db", folder);
        DatabaseStore store = (DatabaseStore) Stores.open(file);
        Embeddings embeddings = new Embeddings(new EmbeddingModel(endpoint.url(), FakeEmbeddings.MODEL), Map.of());
        curator = new Curator(store, new DatabaseWriteBack(store, () -> Optional.of(embeddings)));
    }

    @AfterEach
    void stop() {
        endpoint.close();
    }

    @Test
    void everyNamespaceIsAScopeAndKeysMayRepeat() {
        assertThat(curator.memories())
                .hasSize(10)
                .extracting(Memory::id, Memory::scope, Memory::text)
                .contains(
                        tuple("memories.mara/m1", "memories.mara", "Lives in Lisbon"),
                        tuple("memories.joao/m1", "memories.joao", "Lives in Porto"),
                        tuple(
                                "memories.mara.dev/m6",
                                "memories.mara.dev",
                                "The Tidepool dev server listens on port 8080"));
    }

    @Test
    void theWholeValueIsEmbeddedAsPythonWritesIt() throws SQLException {
        List<String> original = rows();
        String port = "The Tidepool dev server listens on port 8080";

        curator.apply(
                curator.rewrite(port, "Port “7070”"),
                curator.addBeside(port, "Logs rotate"),
                curator.retire("Lives in Lisbon"));

        assertThat(endpoint.asked)
                .endsWith(
                        "{\"content\": {\"content\": \"Port “7070”\"}, \"kind\": \"Memory\"}",
                        "{\"content\": {\"content\": \"Logs rotate\"}, \"kind\": \"Memory\"}");
        assertThat(TestSqlite.rows(
                        file,
                        "SELECT DISTINCT typeof(value) FROM store",
                        "SELECT prefix FROM store_vectors WHERE key = 'm1'"))
                .containsExactly("blob", "memories.joao");
        curator.undo();
        assertThat(rows()).isEqualTo(original);
    }

    @Test
    void eachStringOfAProfileIsAMemoryAndItsIndexedPathsFollow() throws SQLException {
        put(
                "{\"kind\":\"Profile\",\"content\":{\"city\":\"Oslo\",\"age\":40.0,\"likes\":[\"chess\",\"jazz\",\"golf\"]}}",
                "content.city",
                "content.likes[*].0",
                "content.likes[*].1",
                "content.likes[*].2");
        List<String> original = rows();

        curator.apply(curator.retire("chess"), curator.rewrite("golf", "judo"));

        assertThat(TestSqlite.rows(
                        file,
                        "SELECT value FROM store WHERE key = 'p'",
                        "SELECT field_name FROM store_vectors WHERE key = 'p' ORDER BY 1"))
                .containsExactly(
                        "{\"kind\":\"Profile\",\"content\":{\"city\":\"Oslo\",\"age\":40.0,\"likes\":[\"jazz\",\"judo\"]}}",
                        "content.city",
                        "content.likes[*].0",
                        "content.likes[*].1");
        assertThat(endpoint.asked).contains("jazz", "judo").doesNotContain("Oslo");
        curator.undo();
        assertThat(rows()).isEqualTo(original);
    }

    @Test
    void aTripleReadsAsASentenceAndOnlyItsObjectCanChange() throws SQLException {
        put("{\"kind\":\"Triple\",\"content\":{\"subject\":\"Ana\",\"predicate\":\"lives_in\",\"object\":\"Oslo\"}}");

        assertThatThrownBy(() -> curator.apply(curator.rewrite("Ana lives in Oslo", "Bo left")))
                .hasMessage("database.langGraph.triple");
        curator.apply(curator.rewrite("Ana lives in Oslo", "Ana lives in Graz"));

        assertThat(rows()).anyMatch(row -> row.contains("\"predicate\":\"lives_in\",\"object\":\"Graz\""));
    }

    @Test
    void aStoreWithNoIndexNeedsNoEndpointAndMayUseAWriteAheadLog() throws SQLException {
        TestSqlite.run(file, "DROP TABLE store_vectors");
        TestSqlite.rows(file, "PRAGMA journal_mode = WAL");
        Curator offline = Curator.of(file);

        offline.apply(offline.rewrite("Lives in Lisbon", "Lives in Graz"));

        assertThat(TestStores.texts(offline.memories())).contains("Lives in Graz");
    }

    private void put(String value, String... indexed) throws SQLException {
        TestSqlite.run(file, "INSERT INTO store (prefix, key, value) VALUES ('users.zoe', 'p', '" + value + "')");
        for (String field : indexed) {
            TestSqlite.run(
                    file,
                    "INSERT INTO store_vectors (prefix, key, field_name, embedding) VALUES ('users.zoe', 'p', '" + field
                            + "', zeroblob(128))");
        }
    }

    private List<String> rows() throws SQLException {
        return TestSqlite.rows(
                file,
                "SELECT *, typeof(value) FROM store ORDER BY 1, 2",
                "SELECT prefix, key, field_name, hex(embedding), updated_at FROM store_vectors ORDER BY 1, 2, 3");
    }
}
