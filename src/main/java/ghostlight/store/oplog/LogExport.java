package ghostlight.store.oplog;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Writes a log again in a form that is easier to replay, and that leads to the same state. */
final class LogExport {
    private LogExport() {}

    /** @param checkpointEvery operations between two statements of the whole state; 0 for none */
    static List<String> lines(List<Replay.Step> steps, int checkpointEvery) {
        List<String> lines = new ArrayList<>();
        Map<String, String> state = new TreeMap<>();
        for (int i = 0; i < steps.size(); i++) {
            Operation operation = steps.get(i).operation();
            Map<String, String> assigned = steps.get(i).assigned();
            ObjectNode row = row(lines.size() + 1, operation.kind(), operation).put("sourceSeq", operation.seq());
            switch (operation.kind()) {
                case SET ->
                    row.put("slot", operation.slots().get(0))
                            .put("value", operation.values().get(0));
                case ROTATE -> row.set("slots", LogLine.JSON.valueToTree(operation.slots()));
                default -> row.set("state", LogLine.JSON.valueToTree(assigned));
            }
            lines.add(row.toString());
            state.putAll(assigned);
            if (checkpointEvery > 0 && (i + 1) % checkpointEvery == 0) {
                lines.add(row(lines.size() + 1, Operation.Kind.CHECKPOINT, operation)
                        .set("state", LogLine.JSON.valueToTree(state))
                        .toString());
            }
        }
        return lines;
    }

    private static ObjectNode row(int seq, Operation.Kind kind, Operation source) {
        ObjectNode row = LogLine.JSON
                .createObjectNode()
                .put("seq", seq)
                .put("op", kind.name().toLowerCase(Locale.ROOT));
        return source.time() == null ? row : row.put("time", source.time().toString());
    }
}
