package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Recall;
import ghostlight.model.Turn;
import java.util.List;
import java.util.Set;

/** OpenAI's and Anthropic's request bodies: each row is a whole conversation, as a list of plain messages. */
final class MessageListFormat implements Format {
    private static final Set<String> SYSTEM_ROLES = Set.of("system", "developer");

    private final Dialogues dialogues;
    private final PlainFormat messages;
    private int lists;

    MessageListFormat(Dialogues dialogues, PlainFormat messages) {
        this.dialogues = dialogues;
        this.messages = messages;
    }

    @Override
    public boolean recognises(JsonNode row) {
        return row.path("messages").valueStream().anyMatch(messages::recognises);
    }

    @Override
    public void read(JsonNode row, int line) {
        lists++;
        String id = row.path(row.has("conversation") ? "conversation" : "id").asText("");
        dialogues.enter(id.isBlank() ? dialogues.unnamed() + "#" + lists : id);
        Dialogue dialogue = dialogues.of("", row.path("scope").textValue());
        inEveryPrompt(row.path("system"), dialogue);
        for (JsonNode message : row.path("messages")) {
            if (SYSTEM_ROLES.contains(message.path("role").asText())) {
                inEveryPrompt(message.path("content"), dialogue);
                dialogue.add(Turn.Speaker.SYSTEM, "", null, List.of(), false);
            } else {
                messages.read(message, line);
            }
        }
    }

    /** Memory has no place of its own in these formats, and most often comes as system text. */
    private static void inEveryPrompt(JsonNode content, Dialogue dialogue) {
        String text = Content.text(content);
        if (!text.isBlank()) {
            dialogue.recall(new Recall(null, null, text, true));
        }
    }
}
