package ghostlight.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.cli.reading.StudioStore;
import ghostlight.testing.CommandLine;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The model is far too small to be a reader, which makes it a fair source of cut-off and senseless replies. */
@Tag("host")
@Timeout(600)
class LlamaHostTest {
    private static final String KEY = "made-up-key-for-this-server";

    @TempDir
    Path home;

    @Test
    void aUselessReplyIsReportedAndChangesNothing() throws IOException {
        Path store = StudioStore.writeIn(home);
        Map<String, String> before = Fixtures.bytesOf(store);
        try (LlamaServer server = new LlamaServer(home, "--ctx-size", "4096", "--n-predict", "12", "--temp", "0")) {
            CommandLine.Result result = audit(store, server);

            assertThat(result.status()).as(result.err()).isZero();
            assertThat(result.err()).contains("Kept no answers", "1 packet was not read");
            assertThat(CommandLine.findings(result.json(), "ghost-memory")).isEmpty();
            assertThat(Fixtures.bytesOf(store)).isEqualTo(before);
        }
    }

    @Test
    void aContextThatIsTooSmallIsNamedAsTheCause() throws IOException {
        try (LlamaServer server = new LlamaServer(home, "--ctx-size", "512")) {
            CommandLine.Result result = audit(StudioStore.writeIn(home), server);

            assertThat(result.status()).isEqualTo(2);
            assertThat(result.err()).contains("context is too small", "--ctx-size");
        }
    }

    @Test
    void theKeyFromTheEnvironmentOpensTheServer() throws IOException {
        try (LlamaServer server = new LlamaServer(home, "--ctx-size", "512", "--n-predict", "4", "--api-key", KEY)) {
            Endpoint endpoint = Endpoint.of(server.address(), "tiny", Duration.ofMinutes(5));

            assertThatThrownBy(() -> new ChatClient(endpoint, Map.of()).ask("Count to ten.", () -> {}))
                    .hasMessage("review.endpoint.unauthorized");
            assertThat(new ChatClient(endpoint, Map.of(ChatClient.KEY_VARIABLE, KEY))
                            .ask("Count to ten.", () -> {})
                            .text())
                    .isNotBlank();
        }
    }

    private CommandLine.Result audit(Path store, LlamaServer server) {
        Object[] call = {
            "audit",
            store,
            "--format",
            "json",
            "--engine",
            "llm",
            "--yes",
            "--model",
            "tiny",
            "--endpoint",
            server.address()
        };
        return new CommandLine(home.resolve("workspace")).run(call);
    }
}
