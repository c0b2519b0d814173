package ghostlight.store.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.store.Curator;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("host")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class McpHostTest {
    @TempDir
    Path home;

    private Process server;

    @AfterEach
    void stop() {
        Optional.ofNullable(server).ifPresent(Process::destroyForcibly);
    }

    @Test
    void theRunningServersSearchReturnsOnlyTheNewValue() throws IOException {
        Path file = home.resolve("graph.jsonl");
        start(file);
        call(
                "create_entities",
                "{'entities':[{'name':'Kim','entityType':'person','observations':['Lives in Lisbon','Owns a kayak']},{'name':'Blue_Yard','entityType':'firm','observations':[]}]}");
        call("create_relations", "{'relations':[{'from':'Kim','to':'Red_Mill','relationType':'works_at'}]}");
        Curator curator = Curator.of(file);

        curator.apply(
                curator.rewrite("Lives in Lisbon", "Lives in 柏林"),
                curator.retire("Owns a kayak"),
                curator.rewrite("Kim works at Red Mill", "Kim works at Blue Yard"),
                curator.addBeside("Owns a kayak", "Keeps bees"));

        assertThat(call("search_nodes", "{'query':'lisbon'}").path("entities")).isEmpty();
        assertThat(call("search_nodes", "{'query':'柏林'}").at("/entities/0/observations"))
                .hasToString("[\"Lives in 柏林\",\"Keeps bees\"]");
        assertThat(call("read_graph", "{}").at("/relations/0/to").asText()).isEqualTo("Blue_Yard");
        call("add_observations", "{'observations':[{'entityName':'Kim','contents':['Plays oboe']}]}");
        curator.undo();
        assertThat(call("read_graph", "{}").at("/entities/0/observations"))
                .extracting(JsonNode::asText)
                .containsExactlyInAnyOrder("Lives in Lisbon", "Owns a kayak", "Plays oboe");
    }

    private void start(Path file) throws IOException {
        InstalledHost host = new InstalledHost("mcp-memory", home);
        ProcessBuilder command =
                host.command("node", host.file("node_modules/@modelcontextprotocol/server-memory/dist/index.js"));
        command.environment().put("MEMORY_FILE_PATH", file.toString());
        server = command.start();
        send(
                "'id':1,'method':'initialize','params':{'protocolVersion':'2025-06-18','capabilities':{},'clientInfo':{'name':'test','version':'1'}}");
        reply();
        send("'method':'notifications/initialized'");
    }

    private JsonNode call(String tool, String arguments) throws IOException {
        send("'id':2,'method':'tools/call','params':{'name':'" + tool + "','arguments':" + arguments + "}");
        JsonNode result = reply();
        assertThat(result.has("structuredContent")).as(result.toString()).isTrue();
        return result.path("structuredContent");
    }

    private void send(String members) throws IOException {
        Writer input = server.outputWriter(StandardCharsets.UTF_8);
        input.write(("{'jsonrpc':'2.0'," + members + "}\n").replace('\'', '"'));
        input.flush();
    }

    private JsonNode reply() throws IOException {
        return new ObjectMapper()
                .readTree(server.inputReader(StandardCharsets.UTF_8).readLine())
                .path("result");
    }
}
