package ghostlight.review;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The form in which answers, dismissals and the reading log are kept. */
final class KeptJson {
    static final int VERSION = 1;

    private static final ObjectMapper MAPPER = new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private KeptJson() {}

    static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty if the text is damaged, or from a later release. */
    static <T> Optional<T> read(String text, Class<T> type) {
        try {
            JsonNode tree = MAPPER.readTree(text);
            return tree.path("formatVersion").asInt() == VERSION
                    ? Optional.of(MAPPER.treeToValue(tree, type))
                    : Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }
}
