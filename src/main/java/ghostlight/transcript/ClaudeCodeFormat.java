package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Recall;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Claude Code's session file. Most of its rows are bookkeeping, and several repeat the user's words. */
final class ClaudeCodeFormat implements Format {
    private static final List<String> NOT_THE_CONVERSATION = List.of("isSidechain", "isMeta", "isCompactSummary");
    private static final Set<String> UNFINISHED = Set.of("max_tokens", "tool_use");
    private static final String INTERRUPTION = "[Request interrupted by user";
    private static final Pattern MEMORY_FILE =
            Pattern.compile("(?i)(?:^|/)(?:[\\w-]*memory/.*|MEMORY|CLAUDE|CLAUDE\\.local|AGENTS)\\.md$");

    private final Dialogues dialogues;

    ClaudeCodeFormat(Dialogues dialogues) {
        this.dialogues = dialogues;
    }

    @Override
    public boolean recognises(JsonNode row) {
        return row.has("type") && (row.has("sessionId") || (row.has("uuid") && row.has("message")));
    }

    @Override
    public void read(JsonNode row, int line) {
        if (NOT_THE_CONVERSATION.stream().anyMatch(flag -> row.path(flag).asBoolean())) {
            return;
        }
        Dialogue dialogue = dialogues.of(row.path("sessionId").asText(""), null);
        switch (row.path("type").asText()) {
            case "user" -> user(row, dialogue);
            case "assistant" -> assistant(row, dialogue);
            case "attachment" -> attachment(row.path("attachment"), dialogue);
            default -> {}
        }
    }

    private static void user(JsonNode row, Dialogue dialogue) {
        JsonNode file = row.path("toolUseResult").path("file");
        String path = file.path("filePath").asText("");
        if (MEMORY_FILE.matcher(path.replace('\\', '/')).find()) {
            dialogue.recall(new Recall(null, path, file.path("content").asText(""), false));
        } else if (!row.path("toolUseResult").has("structuredPatch")) {
            // The result of a write only echoes what the agent wrote.
            dialogue.toolResult(Content.toolOutput(row.path("message").path("content")));
        }
        String text = Content.text(row.path("message").path("content"));
        if (text.startsWith(INTERRUPTION)) {
            dialogue.reply("", Times.of(row.path("timestamp")), true);
        } else {
            dialogue.ask(text, Times.of(row.path("timestamp")));
        }
    }

    private static void assistant(JsonNode row, Dialogue dialogue) {
        JsonNode message = row.path("message");
        boolean unfinished = UNFINISHED.contains(message.path("stop_reason").asText())
                || row.path("isApiErrorMessage").asBoolean();
        dialogue.reply(Content.text(message.path("content")), Times.of(row.path("timestamp")), unfinished);
    }

    private static void attachment(JsonNode attachment, Dialogue dialogue) {
        switch (attachment.path("type").asText()) {
            case "instructions" -> attachment.path("files").forEach(file -> dialogue.recall(recallOf(file, true)));
            case "relevant_memories" ->
                attachment.path("memories").forEach(file -> dialogue.recall(recallOf(file, false)));
            default -> {}
        }
    }

    private static Recall recallOf(JsonNode file, boolean automatic) {
        return new Recall(
                null, file.path("path").textValue(), file.path("content").asText(""), automatic);
    }
}
