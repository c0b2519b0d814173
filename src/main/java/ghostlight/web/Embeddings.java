package ghostlight.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.EmbeddingModel;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Asks an OpenAI-compatible server for vectors.  */
public final class Embeddings {
    private static final String PATH = "/embeddings";
    private static final int BATCH = 32;
    private static final int TRIES = 4;
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final int MAX_REPLY_BYTES = 32_000_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final URI url;
    private final String model;
    private final JsonEndpoint server;

    public Embeddings(EmbeddingModel chosen, Map<String, String> environment) {
        if (chosen.endpoint().isBlank() || chosen.name().isBlank()) {
            throw new GhostlightException(Message.of("database.embedding.incomplete"));
        }
        url = WebAddress.endpoint(chosen.endpoint(), PATH);
        model = chosen.name().strip();
        server = new JsonEndpoint(url, EmbeddingModel.KEY_VARIABLE, environment);
    }

    public String model() {
        return model;
    }

    /** One for each text, in their order. */
    public List<float[]> of(List<String> texts) {

        List<float[]> vectors = new ArrayList<>();
        for (int from = 0; from < texts.size(); from += BATCH) {
            List<String> batch = texts.subList(from, Math.min(texts.size(), from + BATCH));
            try {
                vectors.addAll(vectorsIn(ask(batch), batch.size()));
            } catch (JsonProcessingException e) {
                throw noVectors();
            } catch (IOException e) {
                throw new GhostlightException(Message.of("database.embedding.unreachable", url, Web.cause(e)));
            }
        }
        return vectors;
    }

    private JsonNode ask(List<String> texts) throws IOException {
        ObjectNode body = JSON.createObjectNode().put("model", model);
        texts.forEach(body.putArray("input")::add);

        for (int tries = 1; ; tries++) {
            JsonEndpoint.Reply reply = server.post(body, TIMEOUT, MAX_REPLY_BYTES, () -> {});
            int status = reply.head().statusCode();
            if (status / 100 == 2) {
                return JSON.readTree(reply.text());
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
