package ghostlight.model;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One write-back, as the store's history records it.
 *
 * @param edits what an apply changed, or what an undo took back
 * @param undoes the id of the transaction that this one takes back, in whole or in part; null for an apply
 * @param undone ids of the edits' target memories whose edit has since been taken back
 */
public record Transaction(
        String id, Instant time, List<Edit> edits, @Nullable String undoes, Set<String> undone) {
    public Transaction {
        edits = List.copyOf(edits);
        undone = Set.copyOf(undone);
    }

    public boolean undoable() {
        return undoes == null && undone.size() < edits.size();
    }
}
