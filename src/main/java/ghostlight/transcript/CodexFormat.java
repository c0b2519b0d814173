package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Recall;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A Codex rollout. Each turn is in it twice; the events hold the clean words, and the response items what was injected. */
final class CodexFormat implements Format {
    private static final Set<String> ROW_TYPES = Set.of("session_meta", "response_item", "event_msg", "turn_context");
    private static final String INSTRUCTIONS = "# AGENTS.md instructions for ";
    private static final String SUMMARY_BEGINS = "MEMORY_SUMMARY BEGINS";
    private static final String SUMMARY_ENDS = "MEMORY_SUMMARY ENDS";

    private final Dialogues dialogues;
    private final MemoryCalls memoryCalls = new MemoryCalls();

    CodexFormat(Dialogues dialogues) {
        this.dialogues = dialogues;
    }

    @Override
    public boolean recognises(JsonNode row) {
        return ROW_TYPES.contains(row.path("type").asText()) && row.has("payload");
    }

    @Override
    public void read(JsonNode row, int line) {
        JsonNode payload = row.path("payload");
        Instant time = Times.of(row.path("timestamp"));
        switch (row.path("type").asText()) {
            case "session_meta" -> dialogues.enter(payload.path("id").asText());
            case "event_msg" -> event(payload, time);
            case "response_item" -> item(payload, time);
            default -> {}
        }
    }

    private void event(JsonNode event, @Nullable Instant time) {
        JsonNode item =
                event.has("item") && event.path("type").asText().equals("item_completed") ? event.path("item") : event;
        String text = Content.text(item.has("content") ? item.path("content") : item.path("message"));
        switch (item.path("type").asText()) {
            case "UserMessage", "user_message" -> dialogues.current().ask(text, time);
            case "AgentMessage", "agent_message" ->
                dialogues.current().reply(OwnWords.of(text).text(), time, false);
            case "turn_aborted" -> dialogues.current().reply("", time, true);
            default -> {}
        }
    }

    private void item(JsonNode item, @Nullable Instant time) {
        String call = item.path("call_id").asText();
        switch (item.path("type").asText()) {
            case "message" ->
                item.path("content").forEach(block -> injected(item.path("role").asText(), Content.text(block)));
            case "function_call" -> {
                memoryCalls.note(
                        call, item.path("name").asText(), item.path("arguments").asText());
                dialogues.current().reply("", time, true);
            }
            case "function_call_output" -> {
                String output = Content.text(item.path("output"));
                if (memoryCalls.recalls(call)) {
                    dialogues.current().recall(new Recall(null, null, output, false));
                } else {
                    dialogues.current().toolResult(output);
                }
            }
            default -> {}
        }
    }

    private void injected(String role, String text) {
        if (role.equals("user") && text.startsWith(INSTRUCTIONS)) {
            String heading = text.lines().findFirst().orElseThrow();
            dialogues
                    .current()
                    .recall(new Recall(
                            null,
                            heading.substring(INSTRUCTIONS.length()).strip() + "/AGENTS.md",
                            text.substring(heading.length()).strip(),
                            true));
        }
        int begins = text.indexOf(SUMMARY_BEGINS);
        int ends = text.indexOf(SUMMARY_ENDS, begins);
        if (role.equals("developer") && begins >= 0 && ends > begins) {
            dialogues
                    .current()
                    .recall(new Recall(
                            null,
                            null,
                            text.substring(begins + SUMMARY_BEGINS.length(), ends)
                                    .strip(),
                            true));
        }
    }
}
