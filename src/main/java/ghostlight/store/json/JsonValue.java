package ghostlight.store.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import ghostlight.model.Span;
import ghostlight.text.LooseJson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A JSON value with its place in the text, so that one part can be replaced and the rest left as it is.
 *
 * @param text what a scalar says; empty for anything else
 */
public record JsonValue(JsonToken token, Span span, String text, Map<String, JsonValue> fields, List<JsonValue> items) {
    private static final int MAX_NESTING = 64;
    private static final StreamReadConstraints LIMITS = StreamReadConstraints.builder()
            .maxNestingDepth(MAX_NESTING)
            .maxStringLength(Integer.MAX_VALUE)
            .build();
    private static final JsonFactory STRICT =
            JsonFactory.builder().streamReadConstraints(LIMITS).build();
    private static final JsonFactory LOOSE =
            LooseJson.factory().streamReadConstraints(LIMITS).build();
    private static final JsonValue MISSING =
            new JsonValue(JsonToken.NOT_AVAILABLE, new Span(0, 0), "", Map.of(), List.of());

    /** Reads the one value that fills a span of the text. */
    public static JsonValue parse(String text, Span span) throws IOException {
        try (JsonParser parser = STRICT.createParser(span.of(text))) {
            JsonValue value = parser.nextToken() == null ? MISSING : read(parser, span.start());
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "More follows the value");
            }
            return value;
        }
    }

    /** For a text that is only read, so that its host need not take it: see {@link LooseJson}. */
    public static JsonValue parseLoosely(String text) throws IOException {
        int start = LooseJson.afterAsides(text, 0);
        try (JsonParser parser = LOOSE.createParser(text.substring(start))) {
            JsonValue value = parser.nextToken() == null ? MISSING : read(parser, start);
            if (!LooseJson.isAside(text.substring(Math.max(start, value.span().end())))) {
                throw new JsonParseException(parser, "More follows the value");
            }
            return value;
        }
    }

    /** An absent field is a value with no text, fields or items. */
    public JsonValue get(String key) {
        return fields.getOrDefault(key, MISSING);
    }

    public boolean isString() {
        return token == JsonToken.VALUE_STRING;
    }

    public boolean isArray() {
        return token == JsonToken.START_ARRAY;
    }

    private static JsonValue read(JsonParser parser, int base) throws IOException {
        JsonToken token = parser.currentToken();
        int start = base + (int) parser.currentTokenLocation().getCharOffset();
        String text = Objects.requireNonNullElse(parser.getValueAsString(), "");
        Map<String, JsonValue> fields = new HashMap<>();
        List<JsonValue> items = new ArrayList<>();
        while (token == JsonToken.START_OBJECT && parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            fields.put(key, read(parser, base));
        }
        while (token == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(read(parser, base));
        }
        return new JsonValue(
                token, new Span(start, base + (int) parser.currentLocation().getCharOffset()), text, fields, items);
    }
}
