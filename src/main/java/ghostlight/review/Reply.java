package ghostlight.review;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a reader wrote, picked out from any chatter, code fences and damage around it. Nothing in it is checked yet. */
final class Reply {
    /**
     * The entries for one packet.
     *
     * @param packet as the reader named it, or empty
     * @param dismissed the labels of the suspects that it disputes
     * @param complete the list was there to its end
     */
    record Part(String packet, List<JsonNode> entries, List<String> dismissed, boolean complete) {
        Part about(String packetId) {
            return new Part(packetId, entries, dismissed, complete);
        }
    }

    static final int LONGEST = 2_000_000;
    private static final int MAX_FALSE_STARTS = 500;
    private static final String END_OF_THOUGHT = "</think>";
    private static final ObjectMapper LENIENT = new ObjectMapper(JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(12).build())
            .build());

    private final List<Part> parts = new ArrayList<>();
    private final List<JsonNode> loose = new ArrayList<>();

    private Reply(String text) {
        char[] chars = text.toCharArray();
        int falseStarts = 0;
        int at = text.indexOf('{');
        while (at >= 0 && falseStarts < MAX_FALSE_STARTS) {
            int length = 1;
            try (JsonParser parser = LENIENT.createParser(chars, at, chars.length - at)) {
                collect(LENIENT.readTree(parser));
                length = (int) parser.currentLocation().getCharOffset();
            } catch (IOException notJson) {
                // The entries inside a list that was cut off are found one by one.
                falseStarts++;
            }
            at = text.indexOf('{', at + Math.max(1, length));
        }
        if (!loose.isEmpty()) {
            parts.add(new Part("", loose, List.of(), false));
        }
    }

    /** Empty if the text holds nothing like an answer. */
    static List<Part> partsOf(String text) {
        int thought = text.stripLeading().startsWith("{") ? -1 : text.indexOf(END_OF_THOUGHT);
        String said = text.substring(thought + 1).replace('\u00A0', ' ');
        List<Part> parts = new Reply(said).parts;
        // Chat windows and word processors curl the quotation marks.
        return parts.isEmpty() ? new Reply(said.replace('“', '"').replace('”', '"')).parts : parts;
    }

    private void collect(JsonNode node) {
        if (node.path("stale").isArray()) {
            parts.add(new Part(
                    node.path("packet").asText().strip(),
                    node.path("stale").valueStream().toList(),
                    node.path("mistaken").valueStream().map(JsonNode::asText).toList(),
                    true));
        } else if (node.has("memory")) {
            loose.add(node);
        } else {
            node.forEach(this::collect);
        }
    }
}
