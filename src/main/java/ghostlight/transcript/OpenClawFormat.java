package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Recall;
import java.time.Instant;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** OpenClaw's events, from a session file or from its database. */
final class OpenClawFormat implements Format {
    private static final Set<String> RECALL_TOOLS = Set.of("memory_search", "memory_get");
    private static final Set<String> UNFINISHED = Set.of("length", "aborted", "error", "toolUse");
    private static final String WRAPPER = "tool_call";
    private static final String WRAPPED_CALL = "openclaw.nested-tool.v1";
    private static final Pattern CITATION = Pattern.compile("\\nSource: [^\\n]{1,500}$");

    private final Dialogues dialogues;

    OpenClawFormat(Dialogues dialogues) {
        this.dialogues = dialogues;
    }

    @Override
    public boolean recognises(JsonNode row) {
        String type = row.path("type").asText();
        return (type.equals("session") && row.has("id"))
                || (type.equals("message") && row.path("message").has("role"));
    }

    @Override
    public void read(JsonNode row, int line) {
        switch (row.path("type").asText()) {
            case "session" -> dialogues.enter(row.path("id").asText());
            case "message" -> message(row.path("message"), Times.of(row.path("timestamp")));
            case "custom_message" -> injected(row);
            default -> {}
        }
    }

    private void message(JsonNode message, @Nullable Instant time) {
        String text = Content.text(message.path("content"));
        JsonNode details = message.path("details");
        switch (message.path("role").asText()) {
            case "user" -> dialogues.current().ask(text, time);
            case "assistant" ->
                dialogues
                        .current()
                        .reply(
                                text,
                                time,
                                UNFINISHED.contains(message.path("stopReason").asText()));
            // The result of a wrapped call bears the wrapper's name, so only its clean copy is counted.
            case "toolResult" -> toolResult(message.path("toolName").asText(), message);
            case "custom" -> {
                if (message.path("customType").asText().equals(WRAPPED_CALL)) {
                    toolResult(details.path("toolName").asText(), details.path("result"));
                }
            }
            default -> {}
        }
    }

    private void toolResult(String tool, JsonNode result) {
        JsonNode details = result.path("details");
        if (RECALL_TOOLS.contains(tool)) {
            details.path("results")
                    .forEach(hit -> recall(
                            hit,
                            CITATION.matcher(hit.path("snippet").asText("")).replaceFirst("")));
            recall(details, details.path("text").asText(""));
        } else if (!tool.equals(WRAPPER) && !result.path("isError").asBoolean()) {
            dialogues.current().toolResult(Content.text(result.path("content")));
        }
    }

    private void recall(JsonNode source, String text) {
        if (!text.isBlank()) {
            dialogues.current().recall(new Recall(null, source.path("path").textValue(), text.strip(), false));
        }
    }

    private void injected(JsonNode row) {
        OwnWords.of(Content.text(row.path("content"))).recalls().forEach(dialogues.current()::recall);
    }
}
