package ghostlight.store.database;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** JSON objects in a database's cells. Numbers keep their digits through a rewrite. */
public final class JsonCells {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private JsonCells() {}

    /** Empty if it is no JSON object. */
    public static Optional<ObjectNode> object(@Nullable String cell) {
        try {
            return cell != null && JSON.readTree(cell) instanceof ObjectNode object
                    ? Optional.of(object)
                    : Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    public static Optional<ObjectNode> object(@Nullable Row row, String column) {
        return row == null ? Optional.empty() : object(row.values().get(column));
    }

    public static ObjectNode newObject() {
        return JSON.createObjectNode();
    }
}
