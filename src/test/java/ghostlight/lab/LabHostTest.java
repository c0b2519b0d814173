package ghostlight.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.cli.lab.MovedStore;
import ghostlight.review.LlamaServer;
import ghostlight.testing.CommandLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** So small a model words its answers differently on each processor, so no single answer is relied on. */
@Tag("host")
@Timeout(600)
class LabHostTest {
    @TempDir
    Path home;

    @Test
    void aRealModelAnswersAReplayFromItsNotes() throws IOException {
        MovedStore store = MovedStore.writeIn(home, ",\"recalled\":[\"m1\"]");

        JsonNode run = ask(List.of("replay", store.ledger(), "--transcripts", store.transcript(), "--settled"), 40)
                .json();

        assertThat(run.path("answered").asInt()).isEqualTo(4);
        assertThat(run.path("answers").findValuesAsText("answer")).containsAnyOf("current", "stale");
    }

    @Test
    void promptsThatDoNotFitStayOpenAndCutOffAnswersAreCountedApart() throws IOException {
        CommandLine.Result result = ask(List.of("test", "--suite", "binding", "--samples", 3, "--lines", 160), 1);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("30 prompts do not fit");
        JsonNode answers = new ObjectMapper().readTree(result.out()).path("answers");
        assertThat(answers.findValuesAsText("answer")).containsExactly("unanswered", "unanswered", "unanswered");
    }

    private CommandLine.Result ask(List<Object> command, int maxTokens) throws IOException {
        try (LlamaServer server = new LlamaServer(home, "--ctx-size", "1024")) {
            List<Object> call = new ArrayList<>(List.of("lab"));
            call.addAll(command);
            call.addAll(List.of("--endpoint", server.address(), "--model", "tiny", "--max-tokens", maxTokens));
            call.addAll(List.of("--format", "json", "--yes"));
            return new CommandLine(home.resolve("workspace")).run(call.toArray());
        }
    }
}
