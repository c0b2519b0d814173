package ghostlight.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.spec.McpSchema.GetPromptRequest;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgentServerTest {
    private static final String LEDGER = """
            {"id":"m1","text":"Lives in Boston","time":"2025-01-05","scope":"ana","slot":"home city","value":"Boston"}
            {"id":"m2","text":"Lives in Denver","time":"2026-03-02","scope":"ana","slot":"home city","value":"Denver"}
            {"id":"m3","text":"小林住在杭州","time":"2025-02-01","scope":"lin"}
            """;

    @TempDir
    Path folder;

    @Test
    void aRealClientReadsTheStateAndIsToldWhatIsWrongWithABadCall() throws IOException {
        Path store = Files.writeString(folder.resolve("memory.jsonl"), LEDGER);
        try (Agent agent = new Agent(store, folder.resolve("home"))) {
            assertThat(agent.client.listTools().tools())
                    .extracting(Tool::name)
                    .containsExactlyInAnyOrder(
                            "check_memory",
                            "report_memory",
                            "snapshot",
                            "evidence",
                            "get_review_packet",
                            "answer_review_packet");
            assertThat(agent.client
                            .getPrompt(GetPromptRequest.builder("audit_memory").build())
                            .toString())
                    .contains("get_review_packet");

            assertThat(agent.call("snapshot", Map.of()))
                    .contains("Denver", "杭州")
                    .doesNotContain("Boston");
            assertThat(agent.call("snapshot", Map.of("scope", "ana", "as_of", "2025-06-01")))
                    .contains("Boston")
                    .doesNotContain("Denver", "杭州");
            assertThat(agent.call("evidence", Map.of("question", "Where do I live?", "scope", "ana")))
                    .containsSubsequence("[current;", "Denver", "[historical;", "Boston");
            assertThat(agent.call(
                            "evidence", Map.of("question", "Where do I live?", "scope", "ana", "form", "settled")))
                    .contains("Denver")
                    .doesNotContain("Boston");

            assertThat(agent.call("check_memory", Map.of("memory", "小林住在杭州"))).startsWith("current");
            Files.writeString(
                    store, LEDGER + "{\"id\":\"m4\",\"text\":\"小林搬到了成都\",\"time\":\"2026-05-01\",\"scope\":\"lin\"}\n");
            assertThat(agent.call("check_memory", Map.of("memory", "小林住在杭州")))
                    .startsWith("outdated")
                    .contains("成都")
                    .doesNotContain("杭州");

            assertThat(agent.refusal("snapshot", Map.of("as_of", "whenever"))).contains("“whenever” is not a time");
            assertThat(agent.refusal("evidence", Map.of("question", "Where do I live?")))
                    .contains("ana, lin");
            assertThat(agent.refusal("check_memory", Map.of("memory", " "))).contains("“memory” is empty");
            assertThat(agent.refusal("report_memory", Map.of("memory", "m1", "verdict", "approved", "context", "x")))
                    .contains("verdict");
            assertThat(agent.refusal("answer_review_packet", Map.of("answer", "All fine.")))
                    .contains("The answer");
            Files.delete(store);
            assertThat(agent.refusal("snapshot", Map.of())).contains("memory.jsonl");
        }
    }

    @Test
    void aPipedSessionIsAnsweredToItsLastLineDespiteADamagedOneAndThenEnds() throws IOException, InterruptedException {
        Path store = Files.writeString(folder.resolve("memory.jsonl"), LEDGER);
        Path input = Files.writeString(folder.resolve("input"), """
                {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"script","version":"1"}}}
                {"jsonrpc":"2.0","method":"notifications/initialized"}

                {"jsonrpc":
                {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"snapshot"}}
                """);
        Process server = new ProcessBuilder(Agent.command(store, folder.resolve("home")))
                .redirectInput(input.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(server.inputReader(StandardCharsets.UTF_8).lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"id\":1", "2025-06-18"),
                        line -> assertThat(line).contains("-32700"),
                        line -> assertThat(line).contains("\"id\":2", "杭州"));
        assertThat(server.waitFor()).isZero();
    }
}
