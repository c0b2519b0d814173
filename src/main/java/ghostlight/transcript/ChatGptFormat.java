package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Recall;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** ChatGPT's export: each row is a conversation, as a tree of which one branch was kept. */
final class ChatGptFormat implements Format {
    private static final Set<String> SPOKEN = Set.of("text", "multimodal_text");
    private static final Set<String> UNFINISHED = Set.of("max_tokens", "interrupted");
    private static final List<String> INJECTED = List.of("model_set_context", "user_profile", "user_instructions");

    private final Dialogues dialogues;

    ChatGptFormat(Dialogues dialogues) {
        this.dialogues = dialogues;
    }

    @Override
    public boolean recognises(JsonNode row) {
        return row.path("mapping").isObject() && row.has("current_node");
    }

    @Override
    public void read(JsonNode row, int line) {
        String id = row.path("conversation_id").asText(row.path("id").asText(""));
        Dialogue dialogue = dialogues.of(id.isBlank() ? row.path("title").asText("") : id, null);
        Instant started = Times.of(row.path("create_time"));
        for (JsonNode message : keptBranch(row)) {
            Instant time = Times.of(message.path("create_time"));
            read(message, time == null ? started : time, dialogue);
        }
    }

    private static Deque<JsonNode> keptBranch(JsonNode conversation) {
        Deque<JsonNode> messages = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        String id = conversation.path("current_node").textValue();
        while (id != null && seen.add(id)) {
            JsonNode node = conversation.path("mapping").path(id);
            messages.addFirst(node.path("message"));
            id = node.path("parent").textValue();
        }
        return messages;
    }

    private static void read(JsonNode message, @Nullable Instant time, Dialogue dialogue) {
        JsonNode content = message.path("content");
        INJECTED.stream()
                .map(field -> content.path(field).asText(""))
                .filter(text -> !text.isBlank())
                .forEach(text -> dialogue.recall(new Recall(null, null, text, true)));
        JsonNode metadata = message.path("metadata");
        boolean shown = SPOKEN.contains(content.path("content_type").asText())
                && message.path("recipient").asText("all").equals("all")
                && !metadata.path("is_visually_hidden_from_conversation").asBoolean();
        String text = Content.text(content.path("parts"));
        switch (shown ? message.path("author").path("role").asText() : "") {
            case "user" -> dialogue.ask(text, time);
            case "assistant" ->
                dialogue.reply(
                        text,
                        time,
                        UNFINISHED.contains(
                                metadata.path("finish_details").path("type").asText()));
            default -> {}
        }
    }
}
