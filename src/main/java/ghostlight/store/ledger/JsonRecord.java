package ghostlight.store.ledger;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.text.Lines;
import ghostlight.text.LooseJson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One JSON object as keys and cells, which run in step. The fields of a nested object are named by their path, as in
 * {@code value.content}.
 *
 * @param failure why it is damaged, if it is; the keys are then those before the damage
 */
record JsonRecord(
        List<String> keys,
        List<Cell> cells,
        int end,
        @Nullable IOException failure) {
    private static final int MAX_NESTING = 64;
    private static final int MAX_VALUE_LENGTH = 1_000_000;
    private static final JsonFactory JSON = LooseJson.factory()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(MAX_VALUE_LENGTH)
                    .build())
            .build();

    static JsonRecord at(char[] text, int start) {
        List<String> keys = new ArrayList<>();
        List<Cell> cells = new ArrayList<>();
        try (JsonParser parser = JSON.createParser(text, start, text.length - start)) {
            parser.nextToken();
            addFields(parser, start, "", keys, cells);
            return new JsonRecord(keys, cells, offset(parser, start), null);
        } catch (IOException e) {
            return new JsonRecord(keys, cells, start, e);
        }
    }

    /** The failure in words. {@code span} reaches from this record's start to the next one. */
    Message damage(Lines lines, Span span) {
        if (failure instanceof StreamConstraintsException) {
            return Message.of("store.json.overLimit", MAX_NESTING, MAX_VALUE_LENGTH);
        }
        if (!(failure instanceof JsonParseException parse) || failure instanceof JsonEOFException) {
            return Message.of("store.json.cutOff");
        }
        int at = span.start() + (int) parse.getLocation().getCharOffset();
        if (at >= span.end()) {
            return Message.of("store.json.cutOff");
        }
        if (parse.getOriginalMessage().startsWith("Duplicate")) {
            return Message.of("store.json.duplicateKey");
        }
        return Message.of("store.json.invalid", lines.number(at), at - lines.start(lines.number(at)) + 1);
    }

    private static void addFields(JsonParser parser, int base, String path, List<String> keys, List<Cell> cells)
            throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = path.isEmpty() ? parser.currentName() : path + parser.currentName();
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                addFields(parser, base, key + ".", keys, cells);
                continue;
            }
            keys.add(key);
            int start = base + (int) parser.currentTokenLocation().getCharOffset();
            List<String> values = values(parser);
            cells.add(new Cell(values, new Span(start, offset(parser, base))));
        }
    }

    private static List<String> values(JsonParser parser) throws IOException {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            return scalar(parser).stream().toList();
        }
        List<String> values = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            scalar(parser).ifPresent(values::add);
        }
        return values;
    }

    /** A table library writes a gap as NaN. */
    private static Optional<String> scalar(JsonParser parser) throws IOException {
        String value = parser.getValueAsString();
        boolean gap = parser.currentToken().isNumeric() && "NaN".equals(value);
        parser.skipChildren();
        return gap ? Optional.empty() : Optional.ofNullable(value);
    }

    private static int offset(JsonParser parser, int base) {
        return base + (int) parser.currentLocation().getCharOffset();
    }
}
