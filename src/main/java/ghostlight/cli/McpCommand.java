package ghostlight.cli;

import ghostlight.app.Session;
import ghostlight.app.agent.AgentAccess;
import ghostlight.mcp.AgentServer;
import java.io.*;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;

@Command(
        name = "mcp",
        description =
                "Serve the store to a running agent over MCP, on standard input and output. The agent can read and report, but never approve or write.")
final class McpCommand extends StoreCommand {
    @Override
    protected int run(Invocation invocation, Session session) {
        try {
            AgentServer.serve(
                    new AgentAccess(session),
                    RootCommand.Version.number(),
                    new InputStreamReader(System.in, StandardCharsets.UTF_8),
                    invocation.console().out());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ExitStatus.DONE;
    }
}
