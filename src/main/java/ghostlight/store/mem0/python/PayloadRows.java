package ghostlight.store.mem0.python;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a payload that a change list names. The SDK looks after the rest. */
final class PayloadRows {
    static final String TEXT = "data";
    static final String EXPIRY = "expiration_date";
    static final String CREATED = "created_at";
    static final String UPDATED = "updated_at";

    private static final List<String> KEYS = List.of(TEXT, EXPIRY, CREATED, UPDATED, "user_id", "agent_id", "run_id");

    private PayloadRows() {}

    static RowId idOf(String memoryId) {
        return RowId.of("memory", memoryId);
    }

    static Row of(JsonNode payload) {
        Map<String, String> values = new HashMap<>();
        KEYS.stream()
                .filter(payload::hasNonNull)
                .forEach(key -> values.put(key, payload.path(key).asText()));
        values.computeIfAbsent(UPDATED, key -> values.get(CREATED));
        return new Row(values, Map.of());
    }

    static ObjectNode payloadOf(Row row) {
        ObjectNode payload = JsonNodeFactory.instance.objectNode();
        row.values().forEach(payload::put);
        return payload;
    }

    /** Whether they have the same text and expiry, which is all that the script compares. */
    static boolean agree(@Nullable Row one, @Nullable Row other) {
        return (one == null || other == null)
                ? Objects.equals(one, other)
                : one.get(TEXT).equals(other.get(TEXT)) && one.get(EXPIRY).equals(other.get(EXPIRY));
    }
}
