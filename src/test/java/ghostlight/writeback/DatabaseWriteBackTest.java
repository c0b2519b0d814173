package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import ghostlight.model.ConflictException;
import ghostlight.model.Dated;
import ghostlight.model.Edit;
import ghostlight.model.EmbeddingModel;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.store.Curator;
import ghostlight.store.Stores;
import ghostlight.store.TestSqlite;
import ghostlight.store.TestStores;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.Row;
import ghostlight.store.database.SqliteRows;
import ghostlight.testing.FakeEmbeddings;
import ghostlight.testing.Fixtures;
import ghostlight.web.Embeddings;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.LocalDisk;
import ghostlight.writeback.proof.Hooked;
import ghostlight.writeback.rows.DatabaseWriteBack;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of write-back, on a Mem0 store that its own SDK wrote. */
class DatabaseWriteBackTest {
    private static final String LISBON = "User lives in Lisbon";
    private static final String PORT = "The Tidepool dev server listens on port 8080";
    private static final String NEW_PORT = "The Tidepool dev server listens on port 7070";

    private final FakeEmbeddings endpoint = new FakeEmbeddings();

    @TempDir
    Path folder;

    private Path file;
    private Curator curator;
    private List<String> original;
    private int copies;

    private static final class Crash extends Error {
        private static final long serialVersionUID = 1L;
    }

    @BeforeEach
    void freshStore() throws IOException, SQLException {
        file = Fixtures.copy("mem0-ts", folder.resolve("copy" + copies++)).resolve("vector_store.db");
        curator = curator(FakeEmbeddings.MODEL, new LocalDisk(true));
        original = rows();
    }

    @AfterEach
    void stop() {
        endpoint.close();
    }

    @Test
    void aRewriteGetsItsOwnVectorAndUndoRestoresEveryRow() throws SQLException {
        Receipt receipt = curator.apply(edits());

        assertThat(receipt.notices()).extracting(Message::key).containsExactly("database.after");
        assertThat(live()).contains(NEW_PORT, "User keeps bees").doesNotContain(LISBON, PORT);
        try (SqliteRows sql = SqliteRows.begin(file, Map.of(), false)) {
            Row row = sql.rows("SELECT * FROM vectors WHERE payload->>'data' = ?", NEW_PORT)
                    .get(0);
            assertThat(sql.vectorOf(row, "vector")).containsExactly(FakeEmbeddings.vectorOf(NEW_PORT), within(1e-6f));
        }
        assertThat(entities()).noneMatch(entity -> entity.contains("Lisbon"));

        curator.undo();
        assertThat(rows()).isEqualTo(original);
        assertThat(loggedEvents()).containsExactly("DELETE", "UPDATE", "ADD", "DELETE", "UPDATE", "ADD");
    }

    @Test
    void aMemoryThatTheAgentChangedStopsEveryEditAndShowsBothVersions() throws SQLException {
        Edit[] edits = edits();
        agentSets(PORT, "data", "The port is 1234");
        List<String> before = rows();

        assertThatThrownBy(() -> curator.apply(edits))
                .isInstanceOfSatisfying(
                        ConflictException.class,
                        conflict -> assertThat(conflict.versions())
                                .extracting(ConflictException.Versions::reviewed, ConflictException.Versions::now)
                                .containsExactly(tuple(PORT, "The port is 1234")));
        assertThat(rows()).isEqualTo(before);
    }

    @Test
    void undoKeepsWhatTheAgentWroteSinceAndCanTakeBackOneEdit() throws SQLException {
        Edit[] edits = edits();
        String id = curator.apply(edits).transaction().id();
        agentSets(NEW_PORT, "topic", "ports");

        curator.writer().undo(id, Set.of(edits[1].target().id()), Instant.now(), false);

        assertThat(live()).contains(PORT, "User keeps bees").doesNotContain(LISBON, NEW_PORT);
        assertThat(rows()).anyMatch(row -> row.contains(PORT) && row.contains("\"topic\":\"ports\""));
    }

    @Test
    void aMemoryThatChangedAgainStopsTheWholeUndo() throws SQLException {
        curator.apply(edits());
        agentSets(NEW_PORT, "data", "The port is 1234");
        List<String> before = rows();

        assertThatThrownBy(curator::undo).isInstanceOf(ConflictException.class);
        assertThat(rows()).isEqualTo(before);
    }

    @Test
    void anotherEmbeddingModelIsRefusedBeforeItSeesANewText() throws SQLException {
        assertThatThrownBy(() -> curator("another-model", new LocalDisk(true)).apply(edits()))
                .hasMessage("database.embedding.otherModel");
        assertThat(endpoint.asked).doesNotContain(NEW_PORT);
        assertThat(rows()).isEqualTo(original);
    }

    @Test
    void withNoEndpointOnlyTheEditsThatNeedNoVectorGoIn() {
        Curator offline = Curator.of(file);
        String expired = "Is training for the spring half marathon";

        assertThatThrownBy(() -> offline.apply(edits())).hasMessage("database.embedding.needed");
        offline.apply(offline.retire(LISBON), Edit.reinstate(TestStores.withText(offline.memories(), expired)));

        assertThat(live()).contains(PORT, expired).doesNotContain(LISBON);
    }

    @Test
    void anOldTextIsInTheTimelineOnceAndARewriteKeepsItsDate() {
        Dated written = TestStores.withText(curator.memories(), PORT).time();
        curator.apply(edits());

        List<Memory> timeline = curator.writer().withHistory(curator.memories());

        assertThat(TestStores.texts(timeline)).containsOnlyOnce(LISBON, PORT, "Prefers coffee in the morning");
        assertThat(TestStores.withText(timeline, NEW_PORT).time()).isEqualTo(written);
    }

    @Test
    void aPurgeLeavesNoTraceInOurFolderAndNamesTheHostsLog() throws IOException {
        String secret = "The \"wifi\" word is hunter2";
        curator.apply(curator.rewrite(PORT, secret));
        Edit retirement = curator.retire(secret);
        curator.apply(retirement, curator.retire(LISBON));

        List<Message> notices = curator.writer().purge(retirement.target().id() + "~2");

        assertThat(Fixtures.bytesOf(file.resolveSibling(".ghostlight")).toString())
                .contains(LISBON)
                .doesNotContain("hunter2");
        assertThat(notices.toString()).contains("memory.db");
        curator.undo();
        assertThat(live()).contains(LISBON);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCrashOrAnErrorAtAnyFileCallLeavesAllOrNone(boolean crash) throws IOException, SQLException {
        Set<Boolean> outcomes = new HashSet<>();
        for (int point = 0; ; point++) {
            freshStore();
            int[] left = {point};
            Disk faulty = Hooked.disk(new LocalDisk(true), call -> {
                if (call.path().toString().contains("pending") && left[0]-- == 0) {
                    if (crash) {
                        throw new Crash();
                    }
                    throw new IOException("No space left on device");
                }
            });
            Throwable failure = catchThrowable(
                    () -> curator(FakeEmbeddings.MODEL, faulty).apply(curator.retire(LISBON), curator.retire(PORT)));
            if (left[0] >= 0) {
                break;
            }
            curator.writer().recover();
            boolean recorded = !curator.writer().transactions().isEmpty();
            outcomes.add(recorded);
            assertThat(crash || recorded == (failure == null))
                    .as("told the truth at %d", point)
                    .isTrue();
            assertThat(curator.writer().recover()).isEmpty();
            assertThat(loggedEvents()).hasSize(recorded ? 2 : 0);
            if (recorded) {
                assertThat(live()).doesNotContain(LISBON, PORT);
                curator.undo();
            }
            assertThat(rows()).isEqualTo(original);
        }
        assertThat(outcomes).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void recoveryKnowsACommitThatTheAgentHasSinceBuiltOn() throws SQLException {
        Disk crashing = Hooked.once(new LocalDisk(true), call -> call.before("rename", "000001.json"), call -> {
            throw new Crash();
        });
        assertThatThrownBy(() -> curator(FakeEmbeddings.MODEL, crashing).apply(edits()))
                .isInstanceOf(Crash.class);
        agentSets(NEW_PORT, "topic", "ports");

        assertThat(curator.writer().recover()).extracting(Message::key).containsExactly("writeback.finished");
        curator.undo();
        assertThat(live()).contains(LISBON, PORT);
    }

    @Test
    void aProcessThatIsKilledInsideItsTransactionChangesNothing()
            throws IOException, InterruptedException, SQLException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Doomed.class.getName(),
                        file.toString())
                .start();
        assertThat(child.waitFor()).isEqualTo(Doomed.STATUS);
        assertThat(file.resolveSibling("vector_store.db-journal")).exists();

        Curator next = Curator.of(file);

        assertThat(next.writer().recover()).extracting(Message::key).containsExactly("writeback.rolledBack");
        assertThat(rows()).isEqualTo(original);
    }

    /** Halts between the journal and the commit. */
    static final class Doomed {
        static final int STATUS = 137;

        private Doomed() {}

        public static void main(String[] arguments) {
            DatabaseStore store = (DatabaseStore) Stores.open(Path.of(arguments[0]));
            Disk disk = Hooked.once(
                    new LocalDisk(true),
                    call -> call.after("rename", "pending.json"),
                    call -> Runtime.getRuntime().halt(STATUS));
            Curator curator = new Curator(store, new DatabaseWriteBack(store, Optional::empty, disk));
            curator.apply(curator.retire(LISBON));
        }
    }

    private Edit[] edits() {
        return new Edit[] {
            curator.retire(LISBON), curator.rewrite(PORT, NEW_PORT), curator.addBeside(LISBON, "User keeps bees")
        };
    }

    private Curator curator(String model, Disk disk) {
        DatabaseStore store = (DatabaseStore) Stores.open(file);
        Embeddings embeddings = new Embeddings(new EmbeddingModel(endpoint.url(), model), Map.of());
        return new Curator(store, new DatabaseWriteBack(store, () -> Optional.of(embeddings), disk));
    }

    private void agentSets(String text, String key, String value) throws SQLException {
        TestSqlite.run(
                file,
                "UPDATE vectors SET payload = json_set(payload, '$.%s', '%s') WHERE payload->>'data' = '%s'"
                        .formatted(key, value, text));
    }

    private List<String> live() {
        return TestStores.texts(curator.memories().stream()
                .filter(memory -> memory.standing().readAsCurrent())
                .toList());
    }

    private List<String> rows() throws SQLException {
        List<String> rows = TestSqlite.rows(file, "SELECT id, hex(vector), payload FROM vectors ORDER BY id");
        rows.addAll(entities());
        return rows;
    }

    private List<String> entities() throws SQLException {
        return TestSqlite.rows(
                file.resolveSibling("vector_store_entities.db"),
                "SELECT id, hex(vector), payload FROM vectors ORDER BY id");
    }

    /** Those after the fixture's own. */
    private List<String> loggedEvents() throws SQLException {
        return TestSqlite.rows(file.resolveSibling("memory.db"), "SELECT action FROM memory_history WHERE id > 16");
    }
}
