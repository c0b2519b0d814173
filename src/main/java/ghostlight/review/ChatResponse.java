package ghostlight.review;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.language.Secrets;
import ghostlight.model.Excerpts;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a server's response means. Each server words its refusals in its own way. */
record ChatResponse(HttpResponse<Void> head, String body) {
    private static final Pattern TOO_LARGE = Pattern.compile(
            "(?i)context[ _-](?:length|size|window)|maximum context|(?:prompt|input|request)(?: is)? too (?:long|large)");
    /** With status 429 these speak of a quota, which waiting restores. */
    private static final Pattern PERHAPS_TOO_LARGE =
            Pattern.compile("(?i)too many (?:input )?tokens|input length|token count|上下文");

    private static final int LONGEST_COMPLAINT = 200;
    private static final ObjectMapper JSON = new ObjectMapper();

    int status() {
        return head.statusCode();
    }

    /** The prompt does not fit, however often it is sent. */
    boolean tooLarge() {
        return status() == 413
                || (status() >= 400 && TOO_LARGE.matcher(body).find())
                || (status() >= 400
                        && status() != 429
                        && PERHAPS_TOO_LARGE.matcher(body).find());
    }

    boolean worthAnotherTry() {
        return (status() == 408 || status() == 429 || status() >= 500) && !tooLarge();
    }

    /** The server may take the same prompt with other settings. */
    boolean refusesItsForm() {
        return (status() == 400 || status() == 422) && !tooLarge();
    }

    String complaint() {
        JsonNode error = json().path("error");
        String words =
                error.isTextual() ? error.asText() : error.path("message").asText(body);
        return Excerpts.shorten(Secrets.mask(words), LONGEST_COMPLAINT);
    }

    JsonNode json() {
        try {
            return JSON.readTree(body);
        } catch (JsonProcessingException notJson) {
            return JSON.missingNode();
        }
    }

    Optional<Duration> retryAfter() {
        String value = head.headers().firstValue("Retry-After").orElse("").strip();
        if (value.matches("\\d{1,9}(?:\\.\\d{1,9})?")) {
            return Optional.of(Duration.ofMillis(Math.round(Double.parseDouble(value) * 1000)));
        }
        try {
            return Optional.of(
                    Duration.between(Instant.now(), ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)));
        } catch (DateTimeParseException absent) {
            return Optional.empty();
        }
    }
}
