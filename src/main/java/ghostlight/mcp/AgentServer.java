package ghostlight.mcp;

import ghostlight.app.agent.AgentAccess;
import ghostlight.i18n.Messages;
import io.modelcontextprotocol.json.*;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.*;
import io.modelcontextprotocol.server.McpServerFeatures.SyncPromptSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.*;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.stream.Stream;

/** Serves one store to one agent. */
public final class AgentServer {
    private AgentServer() {}

    /** Returns when the input ends. Calls are answered one at a time, in order. */
    public static void serve(AgentAccess access, String version, Reader in, PrintWriter out) throws IOException {
        LineTransport transport = new LineTransport(McpJsonDefaults.getMapper(), out);
        McpSyncServer server = McpServer.sync(transport)
                .serverInfo("ghostlight", version)
                .instructions(Messages.text("mcp.instructions"))
                .capabilities(McpSchema.ServerCapabilities.builder()
                        .tools(false)
                        .prompts(false)
                        .build())
                .immediateExecution(true)
                .tools(Stream.of(
                                new MemoryTools(access).list(),
                                new ContextTools(access).list(),
                                new ReviewTools(access).list())
                        .flatMap(List::stream)
                        .map(AgentTool::specification)
                        .toList())
                .prompts(auditPrompt())
                .build();
        try {
            transport.serve(in);
        } finally {
            server.close();
        }
    }

    private static SyncPromptSpecification auditPrompt() {
        McpSchema.PromptMessage request = new McpSchema.PromptMessage(
                McpSchema.Role.USER,
                McpSchema.TextContent.builder(Messages.text("mcp.prompt.text")).build());
        return new SyncPromptSpecification(
                McpSchema.Prompt.builder("audit_memory")
                        .description(Messages.text("mcp.prompt"))
                        .build(),
                (exchange, unused) ->
                        McpSchema.GetPromptResult.builder(List.of(request)).build());
    }
}
