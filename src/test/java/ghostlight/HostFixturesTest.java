package ghostlight;

import static ghostlight.testing.CommandLine.findings;
import static ghostlight.testing.CommandLine.suggestions;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.testing.CommandLine;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole job on stores and transcripts that the real hosts wrote. */
class HostFixturesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "openclaw, workspace, transcript.jsonl, 8080",
        "openclaw, workspace, transcript-excerpt.sqlite, 8080",
        "claude-code, memory, transcript.jsonl, Lisbon"
    })
    void auditApplyAndUndo(String host, String storeName, String transcriptName, String recalled) throws IOException {
        Path copy = Fixtures.copy(host, folder);
        Path store = copy.resolve(storeName);
        Path transcript = copy.resolve(transcriptName);
        Map<String, String> original = Fixtures.bytesOf(copy);
        CommandLine cli = new CommandLine(folder.resolve("home"));

        JsonNode before = cli.audit(store, "--transcripts", transcript);
        assertThat(findings(before, "ghost-memory").toString())
                .contains("Lisbon", "Brightwater")
                .doesNotContain("peanuts");
        assertThat(findings(before, "stale-mention"))
                .anySatisfy(finding ->
                        assertThat(finding.at("/mentions/0/value").asText()).contains(recalled));
        assertThat(findings(before, "stale-answer")).hasSize(1);

        assertThat(cli.run(
                                "apply",
                                store,
                                "--transcripts",
                                transcript,
                                "--approve",
                                suggestions(before, "ghost-memory"))
                        .status())
                .isZero();
        JsonNode after = cli.audit(store, "--transcripts", transcript);
        assertThat(findings(after, "ghost-memory")).isEmpty();
        assertThat(Files.readString(store.resolve("MEMORY.md")))
                .contains("Berlin", "Kestrel Robotics")
                .doesNotContain("Lisbon", "Brightwater", "data analyst");
        assertThat(changedSlots(after)).isEqualTo(changedSlots(before)).isNotEmpty();

        assertThat(cli.run("undo", store).status()).isZero();
        assertThat(Fixtures.bytesOf(copy)).isEqualTo(original);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-openclaw-homelab",
                "2-openclaw-creator-zh",
                "3-openclaw-assistant",
                "4-claude-code-software",
                "5-claude-code-pipeline-mixed"
            })
    void everySuggestionOfACaseAppliesTogetherAndComesBackOut(String name) throws IOException {
        Path store = Fixtures.copy("cases/" + name + "/store", folder);
        Map<String, String> original = Fixtures.bytesOf(store);
        CommandLine cli = new CommandLine(folder.resolve("home"));
        JsonNode before = cli.audit(store, "--now", "2026-12-01");

        CommandLine.Result applied = cli.run(
                "apply",
                store,
                "--now",
                "2026-12-01",
                "--approve",
                suggestions(before, "ghost-memory") + "," + suggestions(before, "expired"));

        assertThat(applied.status()).as(applied.err()).isZero();
        assertThat(findings(cli.audit(store, "--now", "2026-12-01"), "ghost-memory"))
                .isEmpty();
        assertThat(cli.run("undo", store).status()).isZero();
        assertThat(Fixtures.bytesOf(store)).isEqualTo(original);
    }

    /** The current value of each slot that has a superseded memory. */
    private static Set<String> changedSlots(JsonNode audit) {
        Set<String> older = audit.get("links")
                .valueStream()
                .filter(link -> link.get("relation").asText().equals("supersedes"))
                .map(link -> link.get("older").asText())
                .collect(Collectors.toSet());
        return audit.get("slots")
                .valueStream()
                .filter(slot -> older.contains(slot.at("/memories/0").asText()))
                .map(slot -> slot.get("current").asText())
                .collect(Collectors.toSet());
    }
}
