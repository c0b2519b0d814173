package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.text.TimeColumn;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a message's time, in any spelling that a store's could have. */
final class Times {
    private static final TimeColumn ALONE = new TimeColumn(List.of());

    private static final Pattern IN_UTC = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{3})?Z");

    private Times() {}

    /** Null if there is none, or it cannot be read. A time without a zone is in UTC. */
    static @Nullable Instant of(JsonNode value) {
        String text = value.isNumber()
                ? Long.toString(value.asLong())
                : value.asText("").strip();
        return IN_UTC.matcher(text).matches() ? inUtc(text) : ALONE.read(text).orElse(null);
    }

    /** Nearly every time is spelled so, and a gigabyte holds millions. */
    private static @Nullable Instant inUtc(String text) {
        try {
            LocalDateTime whole = LocalDateTime.of(
                    number(text, 0, 4),
                    number(text, 5, 7),
                    number(text, 8, 10),
                    number(text, 11, 13),
                    number(text, 14, 16),
                    number(text, 17, 19));
            return whole.toInstant(ZoneOffset.UTC).plusMillis(text.charAt(19) == '.' ? number(text, 20, 23) : 0);
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    private static int number(String text, int from, int to) {
        return Integer.parseInt(text, from, to, 10);
    }
}
