package ghostlight.store.mem0;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Conversation;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.store.Discovery;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.store.TestSqlite;
import ghostlight.store.TestStores;
import ghostlight.testing.CommandLine;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Mem0StoreTest {
    @TempDir
    Path folder;

    private Path store;

    @BeforeEach
    void copy() throws IOException {
        store = Fixtures.copy("mem0-ts", folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "vector_store.db", "vector_store_entities.db", "memory.db"})
    void anyOfItsFilesOpensItAndReadingChangesNone(String name) throws IOException {
        Store opened = Stores.open(store.resolve(name));

        assertThat(opened.info().location()).isEqualTo(store.resolve("vector_store.db"));
        assertThat(opened.read(Progress.NONE).memories())
                .filteredOn(memory -> memory.standing().readAsCurrent())
                .hasSize(11)
                .extracting(Memory::scope)
                .containsOnly("mara", "joao", "mara (agent coder)");
        assertThat(opened.conversations()).extracting(Conversation::scope).contains("mara", "mara (agent coder)");
        assertThat(Fixtures.bytesOf(store)).isEqualTo(Fixtures.bytesOf(Fixtures.path("mem0-ts")));
    }

    @Test
    void theHistoryGivesEarlierTextsAndNeverGuessesWhoseADeletedOneWas() {
        List<Memory> memories = TestStores.read(store).memories();
        Memory coffee = TestStores.withText(memories, "Prefers coffee in the morning");
        Memory tea = TestStores.withText(memories, "Prefers tea in the morning");

        assertThat(coffee.standing()).isEqualTo(Standing.RETIRED);
        assertThat(coffee.declared().replacedBy()).isEqualTo(tea.id());
        assertThat(coffee.time().instant()).isBefore(tea.time().instant());
        assertThat(TestStores.withText(memories, "Has a dentist appointment on Friday")
                        .scope())
                .isEqualTo(Mem0History.UNKNOWN_SCOPE);
    }

    @Test
    void aDamagedRowAndAMissingHistoryAreNamedAndTheRestOpens() throws SQLException, IOException {
        TestSqlite.run(store.resolve("vector_store.db"), "INSERT INTO vectors VALUES ('torn', x'00', '{\"data\":')");
        Files.delete(store.resolve("memory.db"));

        Store.Contents contents = TestStores.read(store);

        assertThat(contents.memories()).hasSize(12);
        assertThat(contents.warnings())
                .extracting(Message::key)
                .containsExactly("database.noText", "database.mem0.noLog");
    }

    @Test
    void withNoEndpointAnAuditOffersOnlyWhatIsSafeAndSaysWhy() throws SQLException {
        TestSqlite.run(
                store.resolve("vector_store.db"),
                "UPDATE vectors SET payload = replace(payload, 'port 8080\"', 'port 8080. Deploys happen on Tuesdays.\"')");

        JsonNode audit = new CommandLine(folder.resolve("home")).audit(store);

        assertThat(CommandLine.findings(audit, "ghost-memory"))
                .allSatisfy(finding -> assertThat(finding.get("suggestion").isNull())
                        .isEqualTo(finding.get("message").asText().contains("8080")))
                .anySatisfy(
                        finding -> assertThat(finding.get("reasons").toString()).contains("needs a new vector"));
    }

    @Test
    void discoveryFindsItInTheHomeFolder() throws IOException {
        Path usual = Files.move(store, folder.resolve(".mem0"));

        assertThat(Discovery.find(folder, Map.of()))
                .extracting(found -> found.info().location())
                .containsExactly(usual.resolve("vector_store.db"));
    }
}
