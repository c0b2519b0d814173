package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.store.Dates;
import java.time.Instant;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a message's time: a date as a store would spell it, or seconds or milliseconds since 1970. */
final class Times {
    private static final double FIRST_MILLISECONDS = 1e11;
    private static final Pattern EPOCH = Pattern.compile("\\d{9,13}(?:\\.\\d+)?");

    private Times() {}

    /** Null if there is none, or it cannot be read. A time without a zone is in UTC. */
    static @Nullable Instant of(JsonNode value) {
        String text = value.isNumber()
                ? Long.toString(value.asLong())
                : value.asText("").strip();
        if (!EPOCH.matcher(text).matches()) {
            return Dates.instant(text).orElse(null);
        }
        double number = Double.parseDouble(text);
        return Instant.ofEpochMilli(Math.round(number < FIRST_MILLISECONDS ? number * 1000 : number));
    }
}
