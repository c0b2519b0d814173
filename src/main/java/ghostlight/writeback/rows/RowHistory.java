package ghostlight.writeback.rows;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.writeback.history.Change;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.History;
import ghostlight.writeback.history.PastMemories;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sets our history beside a database's memories. The host's log also has what we changed, and each old text is to be shown once. */
final class RowHistory {
    /** {@code owner} is a scope or a memory's id. */
    private record Words(@Nullable String owner, @Nullable String text) {}

    private final Set<Words> takenFromScopes = new HashSet<>();
    private final Map<Words, Change> rewritesById = new HashMap<>();

    private RowHistory(History history) {
        for (Entry entry : history.entries()) {
            Set<Change> standing = new HashSet<>(history.standing(entry));
            entry.changes().forEach(change -> note(change, standing.contains(change)));
        }
    }

    static List<Memory> add(List<Memory> live, History history) {
        RowHistory ours = new RowHistory(history);
        return PastMemories.add(
                live.stream()
                        .filter(memory -> !ours.tookOut(memory))
                        .map(ours::datedAsBefore)
                        .toList(),
                history);
    }

    private void note(Change change, boolean stands) {
        if (change.kind() == Edit.Action.REWRITE) {
            rewritesById.put(
                    stands
                            ? new Words(change.newId(), change.newText())
                            : new Words(change.memoryId(), change.memory().text()),
                    change);
        }
        takenFromScopes.add(
                new Words(change.memory().scope(), stands ? change.toEdit().oldText() : change.newText()));
    }

    private boolean tookOut(Memory memory) {
        return memory.standing() == Standing.RETIRED
                && takenFromScopes.contains(new Words(memory.scope(), memory.text()));
    }

    /** A host's row is stamped when we write it, which must not make the rest of its words look new. */
    private Memory datedAsBefore(Memory memory) {
        Change rewrite = rewritesById.get(new Words(memory.id(), memory.text()));
        return rewrite == null
                ? memory
                : memory.withTime(rewrite.memory().toMemory().time());
    }
}
