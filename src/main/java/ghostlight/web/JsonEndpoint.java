package ghostlight.web;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An address that takes JSON, with the key that an environment variable holds for it. The key goes there and nowhere else. */
public final class JsonEndpoint {
    /** A shorter key, such as the dummy that a local server is given, would match ordinary words. */
    private static final int SHORTEST_MASKED = 8;

    /** The key is masked in its text. */
    public record Reply(HttpResponse<Void> head, String text) {}

    private final URI url;
    private final String key;
    private final Map<String, String> environment;
    private @Nullable Web web;

    public JsonEndpoint(URI url, String keyVariable, Map<String, String> environment) {
        this.url = url;
        this.environment = environment;
        key = environment.getOrDefault(keyVariable, "").strip();
        if (!key.matches("[!-~]*")) {
            throw new GhostlightException(Message.of("review.endpoint.badKey", keyVariable));
        }
    }

    /** {@code waiting} is called several times a second, and cancels by throwing. */
    public Reply post(JsonNode body, Duration timeout, int maxBytes, Runnable waiting) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
        if (!key.isEmpty()) {
            request.header("Authorization", "Bearer " + key);
        }
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        long start = System.nanoTime();
        HttpResponse<Void> head = web().send(
                        request,
                        HttpResponse.BodyHandlers.ofByteArrayConsumer(bytes -> bytes.ifPresent(received::writeBytes)),
                        () -> {
                            waiting.run();
                            if (System.nanoTime() - start > timeout.toNanos() || received.size() > maxBytes) {
                                throw new HttpTimeoutException("No whole reply within " + timeout.toSeconds() + " s");
                            }
                        });
        return new Reply(head, withoutKey(received.toString(StandardCharsets.UTF_8)));
    }

    public String withoutKey(String text) {
        return key.length() < SHORTEST_MASKED ? text : text.replace(key, "••••");
    }

    // A client is slow to start, and an audit names its embedding endpoint without ever asking it.
    private synchronized Web web() {
        if (web == null) {
            web = new Web(environment);
        }
        return web;
    }
}
