package ghostlight.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.cli.lab.MovedStore;
import ghostlight.review.LlamaServer;
import ghostlight.testing.CommandLine;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("host")
@Timeout(600)
class LabHostTest {
    @Test
    void aRealModelGivesTheOldCityUntilItsNotesAreFixed(@TempDir Path home) throws IOException {
        MovedStore store = MovedStore.writeIn(home, ",\"recalled\":[\"m1\"]");
        try (LlamaServer server = new LlamaServer(home, "--ctx-size", "1024")) {
            Object[] call = {
                "lab",
                "replay",
                store.ledger(),
                "--transcripts",
                store.transcript(),
                "--settled",
                "--format",
                "json",
                "--endpoint",
                server.address(),
                "--model",
                "tiny",
                "--max-tokens",
                60,
                "--yes"
            };
            JsonNode run = new CommandLine(home.resolve("workspace")).run(call).json();

            assertThat(run.path("answered").asInt()).isEqualTo(4);
            assertThat(run.at("/answers/0/text").asText()).contains("Boston");
            assertThat(run.at("/answers/1/text").asText()).contains("Denver").doesNotContain("Boston");
        }
    }
}
