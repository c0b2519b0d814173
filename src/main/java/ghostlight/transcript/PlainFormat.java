package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import ghostlight.model.Message;
import ghostlight.model.Recall;
import ghostlight.model.Turn.Speaker;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One message a row, and every message a turn: Ghostlight's own transcript, and bare OpenAI and Anthropic messages. */
final class PlainFormat implements Format {
    private static final Map<String, Speaker> ROLES = Map.ofEntries(
            Map.entry("user", Speaker.USER),
            Map.entry("human", Speaker.USER),
            Map.entry("assistant", Speaker.ASSISTANT),
            Map.entry("ai", Speaker.ASSISTANT),
            Map.entry("agent", Speaker.ASSISTANT),
            Map.entry("system", Speaker.SYSTEM),
            Map.entry("developer", Speaker.SYSTEM),
            Map.entry("tool", Speaker.TOOL),
            Map.entry("function", Speaker.TOOL));
    private static final Set<String> YES = Set.of("true", "yes", "1");

    private final Dialogues dialogues;
    private final Consumer<Message> warnings;
    private final MemoryCalls memoryCalls = new MemoryCalls();

    PlainFormat(Dialogues dialogues, Consumer<Message> warnings) {
        this.dialogues = dialogues;
        this.warnings = warnings;
    }

    @Override
    public boolean recognises(JsonNode row) {
        return ROLES.containsKey(word(row, "role"))
                && !field(row, "content", "text", "conversation").isMissingNode();
    }

    @Override
    public void read(JsonNode row, int line) {
        String role = word(row, "role");
        if (!ROLES.containsKey(role)) {
            warnings.accept(Message.of("transcript.unknownRole", dialogues.file(), line));
        }
        if (role.isEmpty()) {
            return;
        }
        String scope = field(row, "scope").asText("").strip();
        Dialogue dialogue = dialogues.of(
                field(row, "conversation", "conversation_id").asText("").strip(), scope.isEmpty() ? null : scope);
        JsonNode content = field(row, "content", "text");
        Speaker speaker = ROLES.getOrDefault(role, Speaker.SYSTEM);
        OwnWords words = OwnWords.of(Content.text(content));
        String text = words.text();
        if (text.isEmpty() && !Content.blocks(content, "tool_result").isEmpty()) {
            speaker = Speaker.TOOL;
            text = Content.toolOutput(content);
        }
        List<Recall> recalls = new ArrayList<>(words.recalls());
        noteCalls(row, content);
        if (speaker == Speaker.TOOL && answersAMemoryCall(row, content)) {
            recalls.add(new Recall(null, null, text, false));
            text = "";
        }
        JsonNode recalled = field(row, "recalled");
        recalledIds(recalled).forEach(id -> recalls.add(new Recall(id, null, "", false)));
        if (speaker == Speaker.USER && recalled.isArray() && recalls.isEmpty()) {
            recalls.add(Recall.NOTHING);
        }
        dialogue.add(speaker, text, time(row, line), recalls, YES.contains(word(row, "truncated")));
    }

    /** In OpenAI's shape, then in Anthropic's. */
    private void noteCalls(JsonNode row, JsonNode content) {
        for (JsonNode call : row.path("tool_calls")) {
            memoryCalls.note(
                    call.path("id").asText(),
                    call.path("function").path("name").asText(),
                    call.path("function").path("arguments").asText());
        }
        Content.blocks(content, "tool_use")
                .forEach(call -> memoryCalls.note(
                        call.path("id").asText(),
                        call.path("name").asText(),
                        call.path("input").toString()));
    }

    private boolean answersAMemoryCall(JsonNode row, JsonNode content) {
        return memoryCalls.recalls(row.path("tool_call_id").asText())
                || Content.blocks(content, "tool_result").stream()
                        .anyMatch(result ->
                                memoryCalls.recalls(result.path("tool_use_id").asText()));
    }

    private @Nullable Instant time(JsonNode row, int line) {
        JsonNode written = field(row, "time", "timestamp");
        Instant time = Times.of(written);
        if (time == null && !written.asText("").isBlank()) {
            warnings.accept(Message.of("transcript.badTime", dialogues.file(), line, written.asText()));
        }
        return time;
    }

    private static List<String> recalledIds(JsonNode recalled) {
        Stream<String> ids = recalled.isArray()
                ? recalled.valueStream().map(item -> (item.isObject() ? item.path("id") : item).asText(""))
                : Stream.of(recalled.asText("").split("[,;]", -1));
        return ids.map(String::strip).filter(id -> !id.isEmpty()).toList();
    }

    private static String word(JsonNode row, String name) {
        return field(row, name).asText("").strip().toLowerCase(Locale.ROOT);
    }

    /** A table library writes a gap as NaN. */
    private static JsonNode field(JsonNode row, String... names) {
        JsonNode value = firstOf(row, names);
        return value.isDouble() && Double.isNaN(value.doubleValue()) ? MissingNode.getInstance() : value;
    }

    /** The first of these fields that the row has, in whatever case. */
    private static JsonNode firstOf(JsonNode row, String... names) {
        for (String name : names) {
            JsonNode exact = row.get(name);
            if (exact != null) {
                return exact;
            }
            for (Map.Entry<String, JsonNode> field : row.properties()) {
                if (field.getKey().strip().equalsIgnoreCase(name)) {
                    return field.getValue();
                }
            }
        }
        return MissingNode.getInstance();
    }
}
