package ghostlight.store.hexmem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.Standing;
import ghostlight.store.Curator;
import ghostlight.store.Discovery;
import ghostlight.store.TestSqlite;
import ghostlight.store.TestStores;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HexMemTest {
    /** The columns and the trigger that matter, after the host's layout. */
    private static final String[] DATABASE = {
        "CREATE TABLE entities (id INTEGER PRIMARY KEY, name TEXT)",
        "CREATE TABLE facts (id INTEGER PRIMARY KEY, subject_entity_id INTEGER, subject_text TEXT, predicate TEXT NOT NULL, object_entity_id INTEGER, object_text TEXT, confidence REAL DEFAULT 1.0, source TEXT, valid_from TEXT, valid_until TEXT, created_at TEXT DEFAULT '2026-01-01 08:00:00', updated_at TEXT, status TEXT DEFAULT 'active', superseded_by INTEGER, access_count INTEGER DEFAULT 0, memory_strength REAL DEFAULT 1.0)",
        "CREATE TABLE lessons (id INTEGER PRIMARY KEY, domain TEXT NOT NULL, lesson TEXT NOT NULL, created_at TEXT, updated_at TEXT, valid_until TEXT, superseded_by INTEGER)",
        "CREATE TABLE events (id INTEGER PRIMARY KEY, occurred_at TEXT, summary TEXT, importance REAL)",
        "CREATE TABLE embedding_queue (id INTEGER PRIMARY KEY, source_table TEXT, source_id INTEGER, text_to_embed TEXT, status TEXT DEFAULT 'pending', UNIQUE (source_table, source_id))",
        "INSERT INTO entities VALUES (1, 'Kim'), (2, 'Lisbon')",
        "INSERT INTO facts (subject_entity_id, predicate, object_entity_id, access_count, memory_strength) VALUES (1, 'lives_in', 2, 12, 8.0)",
        "INSERT INTO facts (subject_text, predicate, object_text, status, superseded_by) VALUES ('Router', 'channel', '6', 'superseded', 3), ('Router', 'channel', '11', 'active', NULL), ('Kim', 'avoids', 'peanuts', 'superseded', NULL)",
        "INSERT INTO lessons (domain, lesson) VALUES ('ops', 'Restart the relay after an update')",
        "INSERT INTO events VALUES (1, '2026-03-14 09:00:00', 'Bought a kayak', 0.5)",
        "CREATE TRIGGER queued AFTER INSERT ON facts WHEN length(NEW.object_text) > 10 BEGIN INSERT OR REPLACE INTO embedding_queue (source_table, source_id, text_to_embed) VALUES ('facts', NEW.id, NEW.object_text); END"
    };

    private static final String HOME = "Kim lives in Lisbon";

    @TempDir
    Path home;

    private Path file;
    private Curator curator;

    @BeforeEach
    void write() throws Exception {
        file = Files.createDirectories(home.resolve("clawd/hexmem")).resolve("hexmem.db");
        TestSqlite.run(file, DATABASE);
        curator = Curator.of(Discovery.find(home, Map.of()).get(0).info().location());
    }

    @Test
    void readsFactsLessonsAndEventsWithTheirWeightAndHistory() {
        List<Memory> memories = curator.memories();
        assertThat(memories)
                .extracting(Memory::text, Memory::standing)
                .containsExactly(
                        tuple(HOME, Standing.STORED),
                        tuple("Router channel 6", Standing.RETIRED),
                        tuple("Router channel 11", Standing.STORED),
                        tuple("Kim avoids peanuts", Standing.RETIRED),
                        tuple("Restart the relay after an update", Standing.STORED),
                        tuple("Bought a kayak", Standing.DIARY));
        assertThat(memories.get(0).declared())
                .extracting(Declared::importance, Declared::recalls)
                .containsExactly(0.8, 12);
        assertThat(memories.get(2).declared())
                .extracting(Declared::slot, Declared::value, Declared::supersedes)
                .containsExactly("Router channel", "11", List.of("fact-2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Oslo", "Santiago de Compostela"})
    void aNewValueSupersedesTheOldRowAndIsQueuedForItsVector(String city) throws Exception {
        List<String> before = rows();
        Edit move = curator.rewrite(HOME, "Kim lives in " + city);
        assertThat(curator.source().beforeWriteBack(List.of(move)))
                .extracting(Message::key)
                .containsExactly("store.before.hexmem");

        Receipt receipt = curator.apply(
                move, curator.retire("Restart the relay after an update"), curator.addBeside(HOME, "Kim keeps bees"));

        assertThat(receipt.notices()).isEqualTo(curator.source().afterWriteBack());
        assertThat(TestSqlite.rows(
                        file, "SELECT object_text, status, superseded_by FROM facts WHERE subject_entity_id = 1"))
                .containsExactly("null|superseded|5", city + "|active|null");
        assertThat(TestSqlite.rows(file, "SELECT source_table, source_id FROM embedding_queue"))
                .containsExactly("facts|5", "lessons|2");
        assertThat(TestSqlite.rows(file, "SELECT lesson FROM lessons WHERE valid_until IS NULL"))
                .containsExactly("Kim keeps bees");
        TestSqlite.run(
                file, "UPDATE facts SET access_count = 3 WHERE id = 5", "UPDATE embedding_queue SET status = 'done'");
        curator.undo();
        assertThat(rows()).isEqualTo(before);
    }

    @Test
    void aFactIsReinstatedAndOnlyItsObjectCanChange() {
        curator.apply(Edit.reinstate(TestStores.withText(curator.memories(), "Kim avoids peanuts")));
        assertThat(TestStores.withText(curator.memories(), "Kim avoids peanuts").standing())
                .isEqualTo(Standing.STORED);
        assertThatThrownBy(() -> curator.apply(curator.rewrite(HOME, "Kim left")))
                .hasMessage("store.hexmem.onlyObject");
    }

    private List<String> rows() throws Exception {
        return TestSqlite.rows(file, "SELECT * FROM facts", "SELECT * FROM lessons", "SELECT * FROM embedding_queue");
    }
}
