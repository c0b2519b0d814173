package ghostlight.store;

import static ghostlight.store.TestStores.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.FoundStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiscoveryTest {
    @TempDir
    Path home;

    @Test
    void findsEachHostsStoresWithTheirOwnTranscripts() throws IOException {
        touch(
                ".openclaw/workspace/MEMORY.md",
                ".openclaw/workspace-ops/memory/2031-01-01.md",
                ".openclaw-work/workspace/USER.md",
                ".openclaw/agents/main/agent/openclaw-agent.sqlite",
                ".openclaw/agents/main/sessions/a.jsonl",
                ".openclaw/agents/main/sessions/sessions.json",
                ".openclaw/agents/ops/sessions/b.jsonl",
                ".claude/projects/-app/memory/MEMORY.md",
                ".claude/projects/-app/c.jsonl",
                ".claude/projects/-bare/d.jsonl");
        write(home, ".claude/projects/-app-web/inside.jsonl", "{\"cwd\":\"/app/web\"}\n");
        write(home, ".claude/projects/-app-two/beside.jsonl", "{\"cwd\":\"/app-two\"}\n");
        assertThat(found(Map.of()))
                .containsExactly(
                        "openclaw .openclaw/workspace [openclaw-agent.sqlite, a.jsonl]",
                        "openclaw .openclaw/workspace-ops [b.jsonl]",
                        "openclaw .openclaw-work/workspace []",
                        "claude-code .claude/projects/-app/memory [c.jsonl, inside.jsonl]");
        for (FoundStore store : Discovery.find(home, Map.of())) {
            assertThat(Discovery.transcriptsOf(store.info().location())).isEqualTo(store.transcripts());
            assertThat(Stores.open(store.info().location()).info()).isEqualTo(store.info());
        }
    }

    @Test
    void followsTheHostsSettings() throws IOException {
        touch("desk/MEMORY.md", "lab/MEMORY.md", "kept/MEMORY.md", ".openclaw/agents/lab/sessions/a.jsonl");
        write(
                home,
                ".openclaw/openclaw.json",
                "// JSON5\n{agents: {defaults: {workspace: '~/desk'}, entries: {lab: {workspace: \"${BASE}/lab\"},},}}");
        write(home, ".claude/settings.json", "{\"autoMemoryDirectory\": \"~/kept\"}");
        assertThat(found(Map.of("BASE", home.toString())))
                .containsExactly("openclaw desk []", "openclaw lab [a.jsonl]", "claude-code kept []");
    }

    @Test
    void followsTheEnvironment() throws IOException {
        touch(
                "moved/MEMORY.md",
                "state/workspace/MEMORY.md",
                "state/agents/main/sessions/a.jsonl",
                "config/projects/-app/memory/MEMORY.md");
        assertThat(found(Map.of(
                        "OPENCLAW_WORKSPACE_DIR",
                        "~/moved",
                        "OPENCLAW_STATE_DIR",
                        "~/state",
                        "CLAUDE_CONFIG_DIR",
                        home.resolve("config").toString())))
                .containsExactly(
                        "openclaw moved [a.jsonl]",
                        "openclaw state/workspace [a.jsonl]",
                        "claude-code config/projects/-app/memory []");
    }

    @Test
    void damagedSettingsLeaveTheUsualPlace() throws IOException {
        assertThat(found(Map.of())).isEmpty();
        touch(".openclaw/workspace/MEMORY.md", ".openclaw/openclaw.json");
        assertThat(found(Map.of())).containsExactly("openclaw .openclaw/workspace []");
    }

    @Test
    void findsTheOtherHostsFiles() throws IOException {
        touch(
                ".hermes/memories/USER.md",
                ".hermes/profiles/work/memories/MEMORY.md",
                ".letta/agents/a1/memory/system/human.md",
                ".letta/agents/a1/memory/.git/HEAD",
                ".openclaw/workspace/MEMORY.md");
        Samples.HIPPOCAMPUS.writeTo(home.resolve(".openclaw/workspace/memory"));
        Samples.MCP.writeTo(home.resolve(".npm/_npx/1/node_modules/@modelcontextprotocol/server-memory/dist"));
        Path graph = Samples.MCP.writeTo(home.resolve("graphs")).info().location();
        write(
                home,
                ".cursor/mcp.json",
                new ObjectMapper()
                        .writeValueAsString(Map.of(
                                "mcpServers",
                                Map.of("memory", Map.of("env", Map.of("MEMORY_FILE_PATH", graph.toString()))))));
        assertThat(found(Map.of()))
                .containsExactly(
                        "openclaw .openclaw/workspace []",
                        "hippocampus .openclaw/workspace/memory/index.json []",
                        "hermes .hermes/memories []",
                        "hermes .hermes/profiles/work/memories []",
                        "letta .letta/agents/a1/memory []",
                        "mcp-memory .npm/_npx/1/node_modules/@modelcontextprotocol/server-memory/dist/memory.json []",
                        "mcp-memory graphs/memory.json []");
    }

    private void touch(String... files) throws IOException {
        for (String file : files) {
            write(home, file, "- fact\n");
        }
    }

    private List<String> found(Map<String, String> env) {
        return Discovery.find(home, env).stream()
                .map(store -> store.info().kind() + " "
                        + home.relativize(store.info().location()) + " "
                        + store.transcripts().stream().map(Path::getFileName).toList())
                .toList();
    }
}
