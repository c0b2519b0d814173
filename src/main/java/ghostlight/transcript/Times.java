package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.text.TimeColumn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a message's time, in any spelling that a store's could have. */
final class Times {
    private static final TimeColumn ALONE = new TimeColumn(List.of());

    private Times() {}

    /** Null if there is none, or it cannot be read. A time without a zone is in UTC. */
    static @Nullable Instant of(JsonNode value) {
        String text = value.isNumber()
                ? Long.toString(value.asLong())
                : value.asText("").strip();
        return ALONE.read(text).orElse(null);
    }
}
