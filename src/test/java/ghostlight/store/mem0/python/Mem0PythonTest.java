package ghostlight.store.mem0.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.model.FoundStore;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.Standing;
import ghostlight.store.Curator;
import ghostlight.store.Discovery;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.store.TestSqlite;
import ghostlight.store.TestStores;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Mem0PythonTest {
    private static final String HOME = "User lives in Lisbon";

    @TempDir
    Path home;

    private Path folder;

    @BeforeEach
    void copy() throws IOException {
        folder = Files.move(Fixtures.copy("mem0-python", home), home.resolve(".mem0"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "qdrant", "qdrant/collection/mem0/storage.sqlite"})
    void readsThePointsWithTheirHistoryAndMessages(String path) {
        Store store = Stores.open(folder.resolve(path));
        Store.Contents contents = store.read(Progress.NONE);

        assertThat(contents.warnings()).isEmpty();
        assertThat(contents.memories().stream().filter(memory -> memory.standing() == Standing.STORED))
                .hasSize(11);
        assertThat(contents.memories()).extracting(Memory::scope).contains("mara", "joao", "mara (agent coder)");
        assertThat(contents.memories())
                .anyMatch(memory -> memory.text().contains("coffee") && memory.standing() == Standing.RETIRED);
        assertThat(store.conversations()).isNotEmpty();
        assertThat(Discovery.find(home, Map.of())).extracting(FoundStore::info).contains(store.info());
    }

    @Test
    void aDamagedPointIsNamedAndTheRestOpens() throws Exception {
        int sound = TestStores.read(folder).memories().size();
        TestSqlite.run(
                folder.resolve("qdrant/collection/mem0/storage.sqlite"),
                "INSERT INTO points (rowid, id, point) VALUES (90, 'a', x'80047d'), (91, 'b', NULL), (92, 'c', x'4e2e')");
        Store.Contents contents = TestStores.read(folder);
        assertThat(contents.memories()).hasSize(sound);
        assertThat(TestStores.warnings(contents))
                .hasSize(3)
                .first()
                .asString()
                .contains("storage.sqlite, row 90", "damaged at byte 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"qdrant", "get_all_mara.json"})
    void applySavesAListAndSaysThatItWaitsUntilAnUndoCancelsIt(String path) throws IOException {
        Map<String, String> before = Fixtures.bytesOf(folder);
        Curator curator = Curator.of(folder.resolve(path));
        List<Memory> memories = curator.memories();

        Receipt receipt = curator.apply(
                curator.retire(HOME),
                curator.rewrite("User speaks German", "User speaks 德语"),
                curator.addBeside(HOME, "User keeps bees"));

        assertThat(Fixtures.bytesOf(folder)).containsAllEntriesOf(before);
        assertThat(receipt.notices())
                .singleElement()
                .satisfies(notice ->
                        assertThat(Path.of((String) notice.arguments().get(0))).isRegularFile());
        assertThat(TestStores.warnings(curator.source().read(Progress.NONE)))
                .singleElement()
                .asString()
                .contains("not reached Mem0 yet: 3");
        assertThat(curator.memories().stream()
                        .filter(memory -> memory.standing() == Standing.STORED)
                        .map(Memory::text))
                .contains("User speaks 德语", "User keeps bees")
                .doesNotContain(HOME);
        assertThat(curator.undo().notices()).extracting(Message::key).containsExactly("store.after.mem0Cancelled");
        assertThat(curator.source().read(Progress.NONE)).isEqualTo(new Store.Contents(memories, List.of()));
    }

    @Test
    void anExportOpensAsABareArrayInUtf16AndAFullPageIsPointedOut() throws IOException {
        String page = IntStream.range(0, 20)
                .mapToObj(i ->
                        "{\"id\":\"m%d\",\"memory\":\"Köln %d\",\"hash\":\"\",\"agent_id\":\"coder\"}".formatted(i, i))
                .collect(Collectors.joining(",\r\n", "[", "]"));
        Store.Contents contents =
                TestStores.read(Files.writeString(home.resolve("all.json"), page, StandardCharsets.UTF_16));
        assertThat(contents.memories().get(3))
                .extracting(
                        Memory::text, Memory::scope, memory -> memory.place().line())
                .containsExactly("Köln 3", "(agent coder)", 4);
        assertThat(contents.warnings()).extracting(Message::key).containsExactly("store.mem0.fullPage");
    }

    @Test
    void aTypeScriptExportIsOnlyRead() throws IOException {
        Curator curator = Curator.of(Fixtures.copy("mem0-ts", home).resolve("get_all_mara.json"));
        assertThatThrownBy(() -> curator.apply(curator.retire(HOME))).hasMessage("store.mem0.typeScriptExport");
    }
}
