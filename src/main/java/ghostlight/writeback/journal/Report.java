package ghostlight.writeback.journal;

import ghostlight.model.Message;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What recovery has to tell a person, each thing once. */
public final class Report {
    private final Set<Message> messages = new LinkedHashSet<>();
    private final Map<String, Message> conflicts = new HashMap<>();

    public void add(Message message) {
        messages.add(message);
    }

    void addConflict(String id, Message message) {
        add(message);
        conflicts.putIfAbsent(id, message);
    }

    /** Why that write-back could not be rolled back whole. */
    public Optional<Message> conflictOf(String id) {
        return Optional.ofNullable(conflicts.get(id));
    }

    public List<Message> messages() {
        return List.copyOf(messages);
    }
}
