package ghostlight.lab;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.context.Prompts;
import ghostlight.model.Memory;
import ghostlight.model.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A question about one dock, with the whole operation log or with a snapshot of its end. */
final class LogCase {
    private static final int FEWEST_DOCKS = 4;
    private static final int OPERATIONS_PER_DOCK = 4;

    private final Phrasing phrasing;
    private final int number;
    private final Draw draw;
    private final List<String> log = new ArrayList<>();
    /** Each dock's cargoes, oldest first. */
    private final Map<String, List<String>> held = new TreeMap<>();

    private final Map<Integer, List<String>> pending = new TreeMap<>();

    LogCase(Phrasing phrasing, Recipe recipe, int number) {
        this.phrasing = phrasing;
        this.number = number;
        draw = new Draw(recipe.seed(), "log", number);
        List<String> cargo = draw.shuffled(phrasing.cargo());
        int docks = Math.min(cargo.size(), Math.max(FEWEST_DOCKS, recipe.operations() / OPERATIONS_PER_DOCK));
        for (int i = 0; i < docks; i++) {
            String dock = phrasing.say("dock", Character.toString('A' + i));
            held.put(dock, new ArrayList<>(List.of(cargo.get(i))));
            write(line("set").put("slot", dock).put("value", cargo.get(i)));
        }
        // The first one counts, so that some dock has an old value.
        rotate(rotation(true, "committed"));
        for (int i = 1; i < recipe.operations(); i++) {
            addOperation();
        }
    }

    List<Trial> trials() {
        String dock = draw.one(held.keySet().stream()
                .filter(candidate -> cargoesOf(candidate).size() > 1)
                .toList());
        String now = cargoAt(dock);
        AnswerKey key = new AnswerKey(
                AnswerKey.Kind.PRESENT,
                List.of(now),
                cargoesOf(dock).stream()
                        .filter(old -> !old.equals(now))
                        .distinct()
                        .toList(),
                held.keySet().stream()
                        .map(this::cargoAt)
                        .filter(cargo -> !cargoesOf(dock).contains(cargo))
                        .toList());
        String question = "\n\n" + phrasing.asking(phrasing.say("ask-dock", dock));
        return List.of(
                new Trial(
                        Condition.FULL_LOG,
                        number,
                        phrasing.say("log") + "\n" + String.join("\n", log) + question,
                        key),
                new Trial(Condition.LOG_SNAPSHOT, number, snapshot() + question, key));
    }

    private void addOperation() {
        switch (draw.below(10)) {
            case 0 -> rotation(false, "committed");
            case 1 -> rotation(true, "aborted");
            case 2, 3 -> pending.put(log.size() + 1, rotation(true, "pending"));
            default -> {
                if (!pending.isEmpty() && draw.below(3) == 0) {
                    resolve(draw.one(List.copyOf(pending.keySet())), draw.below(4) > 0);
                } else {
                    rotate(rotation(true, "committed"));
                }
            }
        }
    }

    private void resolve(int ref, boolean committed) {
        List<String> docks = Objects.requireNonNull(pending.remove(ref));
        write(line("resolve").put("ref", ref).put("result", committed ? "committed" : "aborted"));
        if (committed) {
            rotate(docks);
        }
    }

    /** Writes a rotation of two to four docks, and returns them. */
    private List<String> rotation(boolean production, String result) {
        List<String> docks = draw.shuffled(held.keySet()).subList(0, 2 + draw.below(3));
        ObjectNode line = line("rotate");
        docks.forEach(line.putArray("slots")::add);
        write(line.put("env", production ? "production" : "staging").put("result", result));
        return docks;
    }

    private void rotate(List<String> docks) {
        List<String> before = docks.stream().map(this::cargoAt).toList();
        for (int i = 0; i < docks.size(); i++) {
            cargoesOf(docks.get((i + 1) % docks.size())).add(before.get(i));
        }
    }

    private String snapshot() {
        List<Snapshot.Entry> entries = held.keySet().stream()
                .map(dock -> new Snapshot.Entry(
                        Memory.DEFAULT_SCOPE,
                        dock,
                        dock,
                        cargoAt(dock),
                        cargoesOf(dock).size(),
                        null,
                        "log",
                        false))
                .toList();
        return Prompts.of(new Snapshot(null, entries), phrasing.locale());
    }

    private List<String> cargoesOf(String dock) {
        return Objects.requireNonNull(held.get(dock));
    }

    private String cargoAt(String dock) {
        return cargoesOf(dock).get(cargoesOf(dock).size() - 1);
    }

    private ObjectNode line(String operation) {
        return JsonNodeFactory.instance.objectNode().put("seq", log.size() + 1).put("op", operation);
    }

    private void write(ObjectNode line) {
        log.add(line.toString());
    }
}
