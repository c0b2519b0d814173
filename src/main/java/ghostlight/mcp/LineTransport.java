package ghostlight.mcp;

import ghostlight.text.LineReader;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.*;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.*;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * The protocol's stdio transport: a message a line. The SDK's own never tells that the input has ended, drops the
 * answers that are still unwritten by then, and goes deaf at the first line that is not a message.
 */
final class LineTransport implements McpServerTransportProvider, McpServerTransport {
    private static final String PARSE_ERROR = """
            {"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"Parse error"}}""";

    private final McpJsonMapper json;
    private final PrintWriter out;
    private @Nullable McpServerSession session;

    LineTransport(McpJsonMapper json, PrintWriter out) {
        this.json = json;
        this.out = out;
    }

    /** Answers each message in turn, until the input ends. */
    void serve(Reader in) throws IOException {
        LineReader lines = new LineReader(in);
        for (LineReader.Line line = lines.next(); line != null; line = lines.next()) {
            if (line.tooLong() || !line.text().isBlank()) {
                handle(line.text());
            }
        }
    }

    private void handle(String line) {
        McpSchema.JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(json, line);
        } catch (IOException | RuntimeException notAMessage) {
            write(PARSE_ERROR);
            return;
        }
        var unused = Objects.requireNonNull(session).handle(message).subscribe();
    }

    private synchronized void write(String line) {
        out.write(line + "\n");
        out.flush();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
        return Mono.fromCallable(() -> json.writeValueAsString(message))
                .doOnNext(this::write)
                .then();
    }

    @Override
    public Mono<Void> notifyClients(String method, Object parameters) {
        return Objects.requireNonNull(session).sendNotification(method, parameters);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return json.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {}
}
