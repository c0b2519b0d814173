package ghostlight.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An OpenAI-compatible embedding server on loopback. The model {@link #MODEL} counts words into 32 places, as the
 * fixtures' vectors do; any other model counts them into other places.
 */
public final class FakeEmbeddings implements AutoCloseable {
    public static final String MODEL = "words-32";
    public static final int DIMENSIONS = 32;

    private static final ObjectMapper JSON = new ObjectMapper();

    /** Every text that it was sent. */
    public final List<String> asked = new CopyOnWriteArrayList<>();

    private final HttpServer server;

    public FakeEmbeddings() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/v1/embeddings", this::answer);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    public static float[] vectorOf(String text) {
        return vectorOf(text, 0);
    }

    private static float[] vectorOf(String text, int digestByte) {
        float[] vector = new float[DIMENSIONS];
        Pattern.compile("[a-z0-9]+")
                .matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .forEach(word -> {
                    long md5 = UUID.nameUUIDFromBytes(word.group().getBytes(StandardCharsets.UTF_8))
                            .getMostSignificantBits();
                    vector[(int) (md5 >>> (Long.SIZE - Byte.SIZE * (digestByte + 1))) & (DIMENSIONS - 1)]++;
                });
        double length = Math.sqrt(IntStream.range(0, DIMENSIONS)
                .mapToDouble(i -> vector[i] * vector[i])
                .sum());
        for (int i = 0; i < DIMENSIONS && length > 0; i++) {
            vector[i] = (float) (vector[i] / length);
        }
        return vector;
    }

    private void answer(HttpExchange exchange) throws IOException {
        JsonNode request = JSON.readTree(exchange.getRequestBody());
        JsonNode input = request.path("input");
        ObjectNode reply = JSON.createObjectNode();
        ArrayNode data = reply.putArray("data");
        for (JsonNode text : input.isArray() ? input : List.of(input)) {
            asked.add(text.asText());
            float[] vector =
                    vectorOf(text.asText(), request.path("model").asText().equals(MODEL) ? 0 : 1);
            ByteBuffer bytes = ByteBuffer.allocate(DIMENSIONS * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(vector);
            boolean packed = request.path("encoding_format").asText().equals("base64");
            data.addObject()
                    .put("index", data.size() - 1)
                    .set("embedding", JSON.valueToTree(packed ? bytes.array() : vector));
        }
        byte[] body = JSON.writeValueAsBytes(reply);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
