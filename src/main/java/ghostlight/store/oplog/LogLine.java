package ghostlight.store.oplog;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.text.FullDates;
import ghostlight.text.LooseJson;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one line of a log. A line that is left out could change every later value, so any fault stops the read. */
final class LogLine {
    static final ObjectMapper JSON = JsonMapper.builder(LooseJson.factory().build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final String file;
    private final int line;
    private final JsonNode row;

    private LogLine(String file, int line, JsonNode row) {
        this.file = file;
        this.line = line;
        this.row = row;
    }

    /** @param nextSeq the {@code seq} of a line that has none */
    static Operation parse(String file, int line, String text, long nextSeq) {
        try {
            return new LogLine(file, line, JSON.readTree(text)).operation(nextSeq);
        } catch (JsonProcessingException e) {
            throw new GhostlightException(Message.of("context.log.notJson", file, line), e);
        }
    }

    private Operation operation(long nextSeq) {
        Operation.Kind kind = kind();
        List<String> slots = switch (kind) {
            case SET -> List.of(text(row.path("slot"), "slot"));
            case ROTATE -> rotated();
            case CHECKPOINT -> state().stream().map(Map.Entry::getKey).toList();
            case RESOLVE -> List.of();
        };
        List<String> values = switch (kind) {
            case SET -> List.of(text(row.path("value"), "value"));
            case CHECKPOINT ->
                state().stream().map(entry -> text(entry.getValue(), "state")).toList();
            case ROTATE, RESOLVE -> List.of();
        };
        Operation.Result result = switch (word("result", "committed")) {
            case "committed" -> Operation.Result.COMMITTED;
            case "pending" -> Operation.Result.PENDING;
            default -> Operation.Result.DROPPED;
        };
        long ref = kind == Operation.Kind.RESOLVE ? number("ref") : 0;
        return new Operation(
                line,
                row.hasNonNull("seq") ? number("seq") : nextSeq,
                kind,
                slots,
                values,
                ref,
                word("env", "production").equals("production"),
                result,
                time());
    }

    private Operation.Kind kind() {
        return Stream.of(Operation.Kind.values())
                .filter(kind -> kind.name().equalsIgnoreCase(word("op", "")))
                .findFirst()
                .orElseThrow(() -> new GhostlightException(Message.of("context.log.unknownOp", file, line)));
    }

    private List<String> rotated() {
        List<String> slots =
                row.path("slots").valueStream().map(slot -> text(slot, "slots")).toList();
        if (slots.isEmpty() || Set.copyOf(slots).size() < slots.size()) {
            throw new GhostlightException(Message.of("context.log.badRotation", file, line));
        }
        return slots;
    }

    private Set<Map.Entry<String, JsonNode>> state() {
        if (!row.path("state").isObject()) {
            throw missing("state");
        }
        return row.path("state").properties();
    }

    private @Nullable Instant time() {
        String written = row.path("time").asText("").strip();
        return written.isEmpty() ? null : FullDates.instant(written).orElseThrow(() -> missing("time"));
    }

    private String text(JsonNode value, String key) {
        if (value.asText("").isBlank()) {
            throw missing(key);
        }
        return value.asText().strip();
    }

    private long number(String key) {
        // A table library writes whole numbers as 7.0 in a column that has gaps.
        String digits = text(row.path(key), key).replaceFirst("\\.0+$", "");
        if (!digits.matches("\\d{1,18}")) {
            throw missing(key);
        }
        return Long.parseLong(digits);
    }

    private String word(String key, String usual) {
        String word = row.path(key).asText("").strip().toLowerCase(Locale.ROOT);
        return word.isEmpty() ? usual : word;
    }

    private GhostlightException missing(String key) {
        return new GhostlightException(Message.of("context.log.badKey", file, line, key));
    }
}
