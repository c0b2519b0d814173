package ghostlight.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;

/** How a request ended, short of a failure that ends them all. */
public record Completion(Kind kind, String text) {
    public enum Kind {
        WHOLE,
        CUT_OFF,
        /** The prompt does not fit the model's context. */
        TOO_LARGE,
        /** Time-outs or a busy server, however often it was tried; {@code text} says which. */
        FAILED
    }

    // No tokenizer packs this many bytes of a packet into a token, so a lower count means that some were left out.
    private static final int MOST_BYTES_PER_TOKEN = 7;

    /** Reads the body of a successful response to a prompt of that size. */
    static Completion of(JsonNode body, int promptBytes) {
        JsonNode choice = body.path("choices").path(0);
        JsonNode content = choice.path("message").path("content");
        String text = content.isArray()
                ? content.valueStream()
                        .map(part -> part.path("text").asText(""))
                        .collect(Collectors.joining())
                : content.asText("");
        // Ollama drops the start of a prompt that is too long, and says nothing.
        long tokens = body.path("usage").path("prompt_tokens").asLong();
        if (tokens >= 1000 && tokens * MOST_BYTES_PER_TOKEN < promptBytes) {
            return new Completion(Kind.TOO_LARGE, "");
        }
        return new Completion(choice.path("finish_reason").asText().equals("length") ? Kind.CUT_OFF : Kind.WHOLE, text);
    }
}
