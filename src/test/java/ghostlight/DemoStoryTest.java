package ghostlight;

import static ghostlight.testing.CommandLine.findings;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.testing.CommandLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The story that docs/demo.md tells rests on inference alone, so a change to an engine could lose it. */
class DemoStoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "en, Delivery address: 14 Alder Row, Delivery address: 7 Canal Wharf, Wholesale price: £23 per kg",
        "zh, 团购价：168元, 团购价：198元, 直播时间：周六晚上"
    })
    void theWrongAnswerLeadsToItsGhostAndTheFixChangesThatLineAlone(
            String language, String ghostLine, String fixedLine, String secondFix) throws IOException {
        Path store = copyOf(Path.of("sample-data", language, "workspace"));
        String written = Files.readString(store.resolve("MEMORY.md"));

        JsonNode before = run("audit", store, language);
        JsonNode first = before.at("/findings/0");
        List<JsonNode> ghosts = findings(before, "ghost-memory");
        assertThat(findings(before, "stale-answer")).containsExactly(first);
        assertThat(before.get("queries"))
                .filteredOn(query -> query.get("answer").asText().equals("stale"))
                .extracting(query -> query.get("layer").asText())
                .containsExactly("retrieval");
        assertThat(ghosts).hasSize(5).anyMatch(ghost -> ghost.get("suggestion").equals(first.get("suggestion")));
        assertThat(ghosts.get(1).at("/suggestion/diff").asText()).contains(secondFix);
        assertThat(findings(before, "unchecked")).hasSizeBetween(2, 4);

        run("apply", store, language, "--approve", first.at("/suggestion/id").asText());

        assertThat(store.resolve("MEMORY.md")).content().isEqualTo(written.replace(ghostLine, fixedLine));
        assertThat(findings(run("audit", store, language), "ghost-memory")).hasSize(4);
    }

    private JsonNode run(String command, Path store, String language, String... more) {
        Path transcripts = Path.of("sample-data", language, "transcripts");
        Stream<Object> usual =
                Stream.of(command, store, "--transcripts", transcripts, "--now", "2026-12-01", "--format", "json");
        return new CommandLine(folder.resolve("home"))
                .run(Stream.concat(usual, Stream.of(more)).toArray())
                .json();
    }

    private Path copyOf(Path workspace) throws IOException {
        Path copy = folder.resolve("workspace");
        try (Stream<Path> paths = Files.walk(workspace)) {
            for (Path path : paths.toList()) {
                Files.copy(path, copy.resolve(workspace.relativize(path)));
            }
        }
        return copy;
    }
}
