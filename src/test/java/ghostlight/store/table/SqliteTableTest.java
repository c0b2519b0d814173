package ghostlight.store.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Columns;
import ghostlight.model.ColumnsNeededException;
import ghostlight.model.Edit;
import ghostlight.model.ForeignTable;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.store.Curator;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.store.TestSqlite;
import ghostlight.store.TestStores;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteTableTest {
    private static final String ALL = "SELECT *, typeof(seen) FROM \"my \"\"notes\"";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void write() throws Exception {
        file = folder.resolve("agent.db");
        TestSqlite.run(
                file,
                "CREATE TABLE \"my \"\"notes\" (n INTEGER PRIMARY KEY, Said TEXT, seen INTEGER, who TEXT, api_key TEXT)",
                "INSERT INTO \"my \"\"notes\" VALUES (4, 'Lives in Lisbon', 1767225600, 'kim', 'hidden'), (9, 'Owns a kayak', 'soon', NULL, NULL), (11, NULL, NULL, NULL, NULL)",
                "CREATE TABLE loose (line TEXT)",
                "INSERT INTO loose VALUES ('Likes tea'), ('Likes tea')",
                "CREATE TABLE credentials (name TEXT)",
                "CREATE VIRTUAL TABLE search USING fts5(line)");
    }

    @Test
    void asksForColumnsAndOffersNoSecretsOrIndexes() {
        assertThatThrownBy(() -> TestStores.read(file)).isInstanceOf(ColumnsNeededException.class);
        List<ForeignTable> tables = Stores.tablesIn(file);
        assertThat(tables).extracting(ForeignTable::name).containsExactly("loose", "my \"notes");
        assertThat(tables.get(1).fields())
                .extracting(ForeignTable.Field::example)
                .containsExactly("4", "Lives in Lisbon", "1767225600", "kim");
    }

    @Test
    void readsChangesAndRestoresRowsByTheChosenColumns() throws Exception {
        Curator curator = Curator.of(Stores.open(file, new Columns("", "said", "SEEN", "who")));
        Store.Contents contents = curator.source().read(Progress.NONE);
        assertThat(contents.memories())
                .extracting(Memory::id, Memory::scope)
                .containsExactly(tuple("4", "kim"), tuple("9", "default"));
        assertThat(TestStores.warnings(contents)).singleElement().asString().contains("row 2", "soon");
        List<String> before = TestSqlite.rows(file, ALL);

        curator.apply(
                new Edit(
                        contents.memories().get(0),
                        "Lives in Oslo'; --",
                        "Oslo",
                        Instant.ofEpochSecond(1_800_000_000),
                        null),
                curator.retire("Owns a kayak"));

        assertThat(TestSqlite.rows(file, ALL))
                .containsExactly("4|Lives in Oslo'; --|1800000000|kim|hidden|integer", before.get(2));
        curator.undo();
        assertThat(TestSqlite.rows(file, ALL)).isEqualTo(before);
    }

    @Test
    void aTableWithoutAKeyIsOnlyRead() {
        Curator curator = Curator.of(Stores.open(file, new Columns("loose", "line", null, null)));
        assertThat(curator.memories()).extracting(Memory::id).hasSize(2).doesNotHaveDuplicates();
        assertThatThrownBy(() -> curator.apply(curator.retire("Likes tea"))).hasMessage("store.sqlite.readOnly");
    }

    @Test
    void aTimeInFractionsOfSecondsStaysANumber() throws Exception {
        TestSqlite.run(
                file,
                "CREATE TABLE timed (n INTEGER PRIMARY KEY, said TEXT, at REAL)",
                "INSERT INTO timed VALUES (1, 'Lives in Lisbon', 1767225600.25)");
        Curator curator = Curator.of(Stores.open(file, new Columns("timed", "said", "at", null)));

        curator.apply(new Edit(
                curator.memories().get(0), "Lives in Oslo", "Oslo", Instant.ofEpochSecond(1_800_000_000), null));
        assertThat(TestSqlite.rows(file, "SELECT at, typeof(at) FROM timed")).containsExactly("1800000000.0|real");

        curator.undo();
        assertThat(TestSqlite.rows(file, "SELECT at FROM timed")).containsExactly("1767225600.25");
    }

    @Test
    void aDatabaseOpensThoughItsSchemaFillsTheStartOfTheFile() throws Exception {
        Path wordy = folder.resolve("wordy.db");
        TestSqlite.run(
                wordy,
                "CREATE TABLE notes (said TEXT /* " + "why ".repeat(975) + "*/)",
                "INSERT INTO notes VALUES ('Likes tea')");

        assertThat(Stores.tablesIn(wordy)).extracting(ForeignTable::name).containsExactly("notes");
    }

    @Test
    void unreadableTimesAreCountedWhereTooManyToName() throws Exception {
        TestSqlite.run(
                file,
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 58) INSERT INTO loose SELECT 'Note ' || i FROM n");
        Store.Contents contents =
                Stores.open(file, new Columns("loose", "line", "line", null)).read(Progress.NONE);

        assertThat(TestStores.warnings(contents)).hasSize(51).last().asString().contains("10 more");
    }
}
