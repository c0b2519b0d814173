package ghostlight.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.Main;
import io.modelcontextprotocol.client.*;
import io.modelcontextprotocol.client.transport.*;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema.*;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The SDK's own client, talking over stdio to {@code ghostlight mcp} in a process of its own. */
final class Agent implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    final McpSyncClient client;

    Agent(Path store, Path home) {
        List<String> command = command(store, home);
        ServerParameters server = ServerParameters.builder(command.get(0))
                .args(command.subList(1, command.size()))
                .build();
        client = McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
                .requestTimeout(PATIENCE)
                .initializationTimeout(PATIENCE)
                .build();
        client.initialize();
    }

    static List<String> command(Path store, Path home) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=en",
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "mcp",
                store.toString(),
                "--home",
                home.toString(),
                "--engine",
                "builtin");
    }

    String call(String tool, Map<String, Object> arguments) {
        return text(tool, arguments, false);
    }

    String refusal(String tool, Map<String, Object> arguments) {
        return text(tool, arguments, true);
    }

    private String text(String tool, Map<String, Object> arguments, boolean fails) {
        CallToolResult result = client.callTool(
                CallToolRequest.builder(tool).arguments(arguments).build());
        String text = ((TextContent) result.content().get(0)).text();
        assertThat(result.isError()).as(text).isEqualTo(fails);
        return text;
    }

    @Override
    public void close() {
        client.closeGracefully();
    }
}
