package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A message's content, which is a string or a list of blocks. */
final class Content {
    private static final Set<String> TEXT_BLOCKS = Set.of("", "text", "Text", "input_text", "output_text");

    private Content() {}

    /** Its words, without thinking, tool calls or tool results. */
    static String text(JsonNode content) {
        if (content.isValueNode()) {
            return content.asText("");
        }
        if (content.isObject()) {
            return TEXT_BLOCKS.contains(content.path("type").asText())
                    ? content.path("text").asText("")
                    : "";
        }
        return content.valueStream()
                .map(Content::text)
                .filter(text -> !text.isBlank())
                .collect(Collectors.joining("\n"));
    }

    static List<JsonNode> blocks(JsonNode content, String type) {
        return content.valueStream()
                .filter(block -> block.path("type").asText().equals(type))
                .toList();
    }

    /** The words of its {@code tool_result} blocks. */
    static String toolOutput(JsonNode content) {
        return blocks(content, "tool_result").stream()
                .map(block -> text(block.path("content")))
                .collect(Collectors.joining("\n"));
    }
}
