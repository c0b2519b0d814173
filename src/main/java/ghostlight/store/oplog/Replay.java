package ghostlight.store.oplog;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.text.LooseJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a log from its first line to its last. */
final class Replay {
    /** An operation that counted, where it took effect, with the values that it gave to slots. */
    record Step(Operation operation, Map<String, String> assigned) {}

    private final String file;
    private final Map<String, String> state = new HashMap<>();
    private final Map<Long, Operation> pending = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();

    private Replay(String file) {
        this.file = file;
    }

    /** @throws GhostlightException naming the line, if the log is broken */
    static List<Step> of(String file, String text) {
        Replay replay = new Replay(file);
        List<String> lines = text.lines().toList();
        long nextSeq = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            // A log may also be an array, with one operation on each line.
            if (!LooseJson.isAside(line) && !line.equals("[") && !line.equals("]")) {
                String object = line.endsWith(",") ? line.substring(0, line.length() - 1) : line;
                Operation operation = LogLine.parse(file, i + 1, object, Math.max(1, nextSeq));
                if (operation.seq() < nextSeq) {
                    throw new GhostlightException(
                            Message.of("context.log.outOfOrder", file, i + 1, operation.seq(), nextSeq - 1));
                }
                nextSeq = operation.seq() + 1;
                replay.read(operation);
            }
        }
        return replay.steps;
    }

    private void read(Operation operation) {
        if (operation.kind() == Operation.Kind.RESOLVE) {
            resolve(operation);
        } else if (operation.result() == Operation.Result.PENDING) {
            pending.put(operation.seq(), operation);
        } else {
            run(operation);
        }
    }

    private void resolve(Operation resolve) {
        Operation deferred = pending.get(resolve.ref());
        if (deferred == null) {
            throw new GhostlightException(
                    Message.of("context.log.resolvesNothing", file, resolve.line(), resolve.ref()));
        }
        // A resolve in another environment settles nothing in production.
        if (resolve.result() != Operation.Result.PENDING && (resolve.production() || !deferred.production())) {
            pending.remove(resolve.ref());
            if (resolve.result() == Operation.Result.COMMITTED) {
                run(deferred.at(resolve));
            }
        }
    }

    private void run(Operation operation) {
        if (!operation.production() || operation.result() != Operation.Result.COMMITTED) {
            return;
        }
        List<String> slots = operation.slots();
        Map<String, String> assigned = new LinkedHashMap<>();
        for (int i = 0; i < slots.size(); i++) {
            String previous = slots.get(Math.floorMod(i - 1, slots.size()));
            assigned.put(
                    slots.get(i),
                    operation.kind() == Operation.Kind.ROTATE
                            ? valueOf(previous, operation)
                            : operation.values().get(i));
        }
        state.putAll(assigned);
        steps.add(new Step(operation, assigned));
    }

    private String valueOf(String slot, Operation rotation) {
        String value = state.get(slot);
        if (value == null) {
            throw new GhostlightException(Message.of("context.log.noValue", file, rotation.line(), slot));
        }
        return value;
    }
}
