package ghostlight.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A web server for one test, which remembers what it was asked. */
public final class LoopbackServer implements AutoCloseable {
    public record Request(URI uri, Headers headers, String body) {}

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Request> requests = new CopyOnWriteArrayList<>();

    /** Each request goes to the next handler; the last one takes all the rest. */
    public LoopbackServer(HttpHandler... handlers) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
                requests.add(new Request(exchange.getRequestURI(), exchange.getRequestHeaders(), body));
                handlers[Math.min(requests.size(), handlers.length) - 1].handle(exchange);
            }
        });
        server.start();
    }

    /** {@code headers} are names and values in turn. */
    public static HttpHandler reply(int status, String body, String... headers) {
        return exchange -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        };
    }

    /** The reply of an OpenAI-compatible server. */
    public static HttpHandler chat(String content, String finishReason) {
        Map<String, Object> choice = Map.of("message", Map.of("content", content), "finish_reason", finishReason);
        return reply(
                200,
                new ObjectMapper()
                        .valueToTree(Map.of("choices", List.of(choice)))
                        .toString());
    }

    /** Says nothing until the server closes. */
    public static HttpHandler silence() {
        return exchange -> Web.pause(Duration.ofMinutes(5), () -> {});
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public List<Request> requests() {
        return requests;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
