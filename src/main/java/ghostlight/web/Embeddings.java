package ghostlight.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.EmbeddingModel;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Asks an OpenAI-compatible server for vectors. The key goes to that address and no other. */
public final class Embeddings {
    private static final String PATH = "/embeddings";
    private static final int BATCH = 32;
    private static final int TRIES = 4;
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final int MAX_REPLY_BYTES = 32_000_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final URI url;
    private final String model;
    private final String key;
    private final Map<String, String> environment;

    public Embeddings(EmbeddingModel chosen, Map<String, String> environment) {
        if (chosen.endpoint().isBlank() || chosen.name().isBlank()) {
            throw new GhostlightException(Message.of("database.embedding.incomplete"));
        }
        url = WebAddress.endpoint(chosen.endpoint(), PATH);
        model = chosen.name().strip();
        key = environment.getOrDefault(EmbeddingModel.KEY_VARIABLE, "").strip();
        this.environment = environment;
        if (!key.matches("[!-~]*")) {
            throw new GhostlightException(Message.of("review.endpoint.badKey", EmbeddingModel.KEY_VARIABLE));
        }
    }

    public String model() {
        return model;
    }

    /** One for each text, in their order. */
    public List<float[]> of(List<String> texts) {
        Web web = new Web(environment);
        List<float[]> vectors = new ArrayList<>();
        for (int from = 0; from < texts.size(); from += BATCH) {
            List<String> batch = texts.subList(from, Math.min(texts.size(), from + BATCH));
            try {
                vectors.addAll(vectorsIn(ask(web, batch), batch.size()));
            } catch (JsonProcessingException e) {
                throw noVectors();
            } catch (IOException e) {
                throw new GhostlightException(Message.of("database.embedding.unreachable", url, Web.cause(e)));
            }
        }
        return vectors;
    }

    private JsonNode ask(Web web, List<String> texts) throws IOException {
        ObjectNode body = JSON.createObjectNode().put("model", model);
        texts.forEach(body.putArray("input")::add);
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
        if (!key.isEmpty()) {
            request.header("Authorization", "Bearer " + key);
        }
        for (int tries = 1; ; tries++) {
            ByteArrayOutputStream reply = new ByteArrayOutputStream();
            int status = send(web, request, reply);
            if (status / 100 == 2) {
                return JSON.readTree(reply.toByteArray());
            }
            if (status == 401 || status == 403) {
                throw new GhostlightException(
                        Message.of("review.endpoint.unauthorized", url, status, EmbeddingModel.KEY_VARIABLE));
            }
            if (tries == TRIES || (status != 429 && status < 500)) {
                throw new GhostlightException(Message.of("database.embedding.refused", url, status, model));
            }
            Web.pause(Duration.ofSeconds(tries), () -> {});
        }
    }

    private static int send(Web web, HttpRequest.Builder request, ByteArrayOutputStream reply) throws IOException {
        long start = System.nanoTime();
        return web.send(
                        request,
                        HttpResponse.BodyHandlers.ofByteArrayConsumer(bytes -> bytes.ifPresent(reply::writeBytes)),
                        () -> {
                            if (System.nanoTime() - start > TIMEOUT.toNanos() || reply.size() > MAX_REPLY_BYTES) {
                                throw new HttpTimeoutException("No whole reply within " + TIMEOUT.toSeconds() + " s");
                            }
                        })
                .statusCode();
    }

    private List<float[]> vectorsIn(JsonNode reply, int count) {
        JsonNode data = reply.path("data");
        Map<Integer, float[]> byIndex = new TreeMap<>();
        for (JsonNode item : data) {
            JsonNode numbers = item.path("embedding");
            float[] vector = new float[numbers.size()];
            for (int index = 0; index < vector.length; index++) {
                vector[index] = numbers.path(index).floatValue();
            }
            byIndex.put(item.path("index").asInt(byIndex.size()), vector);
        }
        if (byIndex.size() != count || byIndex.values().stream().anyMatch(vector -> vector.length == 0)) {
            throw noVectors();
        }
        return List.copyOf(byIndex.values());
    }

    private GhostlightException noVectors() {
        return new GhostlightException(Message.of("database.embedding.noVectors", url));
    }
}
