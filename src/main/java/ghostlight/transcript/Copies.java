package ghostlight.transcript;

import ghostlight.model.Conversation;
import ghostlight.model.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Makes one conversation of those that were found twice, or that go on in another file, and gives each an id of its own. */
final class Copies {
    private Copies() {}

    static List<Conversation> merge(List<Conversation> found) {
        Map<String, List<Conversation>> byId = new LinkedHashMap<>();
        for (Conversation conversation : found) {
            add(conversation, byId.computeIfAbsent(conversation.id(), unused -> new ArrayList<>()));
        }
        Set<String> taken = new HashSet<>(byId.keySet());
        List<Conversation> merged = new ArrayList<>();
        for (List<Conversation> namesakes : byId.values()) {
            merged.add(namesakes.get(0));
            int suffix = 1;
            for (Conversation other : namesakes.subList(1, namesakes.size())) {
                String id;
                do {
                    suffix++;
                    id = other.id() + " (" + suffix + ")";
                } while (!taken.add(id));
                merged.add(new Conversation(id, other.scope(), other.file(), other.turns()));
            }
        }
        return merged;
    }

    private static void add(Conversation added, List<Conversation> namesakes) {
        for (int i = 0; i < namesakes.size(); i++) {
            Optional<Conversation> both = combine(namesakes.get(i), added);
            if (both.isPresent()) {
                namesakes.set(i, both.get());
                return;
            }
        }
        namesakes.add(added);
    }

    private static Optional<Conversation> combine(Conversation one, Conversation other) {
        if (!Objects.equals(one.scope(), other.scope())) {
            return Optional.empty();
        }
        if (begins(one, other) || begins(other, one)) {
            return Optional.of(begins(one, other) ? one : other);
        }
        if (endsBefore(one, other)) {
            return Optional.of(joined(one, other));
        }
        return endsBefore(other, one) ? Optional.of(joined(other, one)) : Optional.empty();
    }

    /** The copy's last reply may have been caught half-way. */
    private static boolean begins(Conversation whole, Conversation copy) {
        int first = whole.turns().get(0).number();
        return copy.turns().size() <= whole.turns().size()
                && copy.turns().get(0).number() == first
                && copy.turns().stream().allMatch(turn -> {
                    Turn original = whole.turns().get(turn.number() - first);
                    return original.text().startsWith(turn.text()) && Objects.equals(original.time(), turn.time());
                });
    }

    private static boolean endsBefore(Conversation first, Conversation second) {
        Instant end = first.turns().get(first.turns().size() - 1).time();
        Instant start = second.turns().get(0).time();
        return end != null && start != null && end.isBefore(start);
    }

    private static Conversation joined(Conversation first, Conversation second) {
        List<Turn> turns = new ArrayList<>(first.turns());
        for (Turn turn : second.turns()) {
            turns.add(new Turn(
                    turns.get(turns.size() - 1).number() + 1,
                    turn.speaker(),
                    turn.text(),
                    turn.time(),
                    turn.recalls(),
                    turn.truncated(),
                    turn.toolResults()));
        }
        return new Conversation(first.id(), first.scope(), first.file(), turns);
    }
}
