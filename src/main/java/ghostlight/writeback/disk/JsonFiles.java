package ghostlight.writeback.disk;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** The files in {@code .ghostlight}: JSON objects that begin with their format's version. */
public final class JsonFiles {
    private static final int VERSION = 1;
    private static final String VERSION_KEY = "formatVersion";
    private static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .addModule(new JavaTimeModule())
            .enable(SerializationFeature.INDENT_OUTPUT)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .build();

    private JsonFiles() {}

    public static boolean isNewerFormat(GhostlightException failure) {
        return failure.explanation().key().equals("writeback.newer");
    }

    public static byte[] write(Record content) throws IOException {
        ObjectNode fields = JSON.valueToTree(content);
        return JSON.writeValueAsBytes(
                JSON.createObjectNode().put(VERSION_KEY, VERSION).setAll(fields));
    }

    /**
     * Gives nothing if the file is damaged.
     *
     * @throws GhostlightException if a newer Ghostlight wrote it
     */
    public static <T extends Record> Optional<T> read(byte[] bytes, Class<T> type, Path file) throws IOException {
        try {
            JsonNode tree = JSON.readTree(bytes);
            int version = tree.path(VERSION_KEY).asInt();
            if (version > VERSION) {
                throw new GhostlightException(Message.of("writeback.newer", file.toString(), version, VERSION));
            }
            return version < 1 ? Optional.empty() : Optional.of(JSON.treeToValue(tree, type));
        } catch (JsonProcessingException | CharConversionException e) {
            return Optional.empty();
        }
    }
}
