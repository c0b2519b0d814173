package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a message's time: ISO 8601 as it is usually written, or seconds or milliseconds since 1970. */
final class Times {
    private static final double FIRST_MILLISECONDS = 1e11;
    private static final Pattern EPOCH = Pattern.compile("\\d{9,13}(?:\\.\\d+)?");

    private Times() {}

    /** Null if there is none, or it cannot be read. A time without a zone is in UTC. */
    static @Nullable Instant of(JsonNode value) {
        String text = value.asText("").strip();
        if (value.isNumber() || EPOCH.matcher(text).matches()) {
            double number = value.isNumber() ? value.asDouble() : Double.parseDouble(text);
            return Instant.ofEpochMilli(Math.round(number < FIRST_MILLISECONDS ? number * 1000 : number));
        }
        String iso = text.replace('/', '-').replaceFirst(" ", "T");
        try {
            if (!iso.contains("T")) {
                return LocalDate.parse(iso).atStartOfDay(ZoneOffset.UTC).toInstant();
            }
            boolean zoned = DateTimeFormatter.ISO_DATE_TIME
                    .parse(iso)
                    .isSupported(java.time.temporal.ChronoField.OFFSET_SECONDS);
            return zoned
                    ? OffsetDateTime.parse(iso).toInstant()
                    : LocalDateTime.parse(iso).toInstant(ZoneOffset.UTC);
        } catch (DateTimeParseException e) {
            return null;
        }
    }
}
