package ghostlight.store.markdown;

import static ghostlight.store.TestStores.withText;
import static ghostlight.store.TestStores.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Survey;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkdownSurveyTest {
    @TempDir
    Path folder;

    private List<Memory> memories = List.of();

    @Test
    void openClawCutsTheMiddleOfALongFileUnlessItsSettingsAllowMore() throws IOException {
        String filler = "- forty characters of filler, more or less\n".repeat(400);
        write(folder, "workspace/MEMORY.md", "- top\n" + filler + "- middle\n" + filler + "- end\n");
        write(folder, "workspace/USER.md", "- short\n");
        Survey survey = survey("workspace");
        assertThat(unloaded(survey)).contains("middle").doesNotContain("top", "end", "short");
        assertThat(survey.loads())
                .extracting(Survey.Load::file, load -> load.loaded() / 1000)
                .containsExactly(tuple("USER.md", 0), tuple("MEMORY.md", 19));
        write(folder, "openclaw.json", "{agents: {defaults: {bootstrapMaxChars: 50000}}}");
        assertThat(unloaded(survey("workspace"))).isEmpty();
    }

    @Test
    void claudeCodeLoadsTwoHundredLinesAndOnlyTheTopicsThatCanBeFound() throws IOException {
        write(
                folder,
                "MEMORY.md",
                "- [Gate](gate.md) — red\n<!-- free -->\n" + "- line\n".repeat(198) + "- last in\n- first out\n");
        write(folder, "gate.md", "Red. See [[old-hinge]].\n");
        write(folder, "old_hinge.md", "Squeaks.\n");
        write(folder, "pump.md", "---\nname: Pump\ndescription: Pump is loud\n---\nHums.\n");
        Survey survey = survey("");
        assertThat(unloaded(survey)).containsExactly("first out", "Pump", "Pump is loud", "Hums.");
        assertThat(survey.indexEntries()).containsOnlyKeys("pump.md");
        assertThat(survey.indexEntries().get("pump.md").newText()).isEqualTo("[Pump](pump.md) — Pump is loud");
    }

    @Test
    void onlyAMissingFileOfThisStoreIsADeadReference() throws IOException {
        write(folder, "docs/here.md", "See [[gate]], [[gone-topic]] and `[[syntax]]`.\n");
        write(folder, "project_gate.md", "Red.\n");
        write(folder, "MEMORY.md", """
                - [Lost](lost.md) and [Here](docs/here.md)
                - See docs/rota.md, `src/main/App.java` and https://example.org/docs/web.md
                - Notes go in docs/YYYY-MM-DD.md, not ~~docs/old.md~~ or ../docs/up.md
                - docs/past.md was deleted
                """);
        assertThat(survey("").deadReferences())
                .extracting(Survey.DeadReference::target)
                .containsExactly("lost.md", "docs/rota.md", "gone-topic");
    }

    @Test
    void recallsComeFromTheHostsLogForThisWorkspaceAlone() throws IOException, SQLException {
        write(folder, "workspace/MEMORY.md", "- standing\n- other\n");
        write(folder, "workspace/memory/2031-01-01.md", "- noted\n");
        String key = HexFormat.of()
                .formatHex(Keys.sha256(folder.resolve("workspace").toString().getBytes(StandardCharsets.UTF_8)));
        String tally =
                "{\"value\":{\"path\":\"memory/2031-01-01.md\",\"startLine\":1,\"endLine\":1,\"recallCount\":4}}";
        String search =
                "{\"event\":{\"type\":\"memory.recall.skipped\",\"timestamp\":\"2099-01-01T00:00:00Z\",\"results\":[{\"path\":\"MEMORY.md\",\"startLine\":1,\"endLine\":1}]}}";
        Path database = Files.createDirectory(folder.resolve("state")).resolve("openclaw.sqlite");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE plugin_state_entries(plugin_id, namespace, entry_key, value_json)");
            String insert = "INSERT INTO plugin_state_entries VALUES ('memory-core', '";
            statement.execute(insert + "short-term-recall', '" + key + ":1', '" + tally + "')");
            statement.execute(insert + "short-term-recall', 'another:1', '" + tally + "')");
            statement.execute(
                    insert + "memory-host.events', '" + key.substring(0, 24) + ":event:1', '" + search + "')");
            statement.execute(insert + "memory-host.events', '" + key.substring(0, 24) + ":event:2', '"
                    + search.replace("2099", "2001") + "')");
        }
        assertThat(survey("workspace").recalls())
                .isEqualTo(Map.of(
                        withText(memories, "noted").id(),
                        4,
                        withText(memories, "standing").id(),
                        1));
    }

    private Survey survey(String name) {
        Store store = Stores.open(folder.resolve(name));
        memories = store.read(Progress.NONE).memories();
        return store.survey(memories);
    }

    private List<String> unloaded(Survey survey) {
        return memories.stream()
                .filter(memory -> survey.unloaded().containsKey(memory.id()))
                .map(Memory::text)
                .toList();
    }
}
