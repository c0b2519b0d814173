package ghostlight.model;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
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

    /** The edits that were applied and not taken back, oldest first, from a history that is newest first. */
    public static List<Edit> standingEdits(List<Transaction> history) {
        List<Transaction> oldestFirst = new ArrayList<>(history);
        Collections.reverse(oldestFirst);
        return oldestFirst.stream()
                .filter(Transaction::undoable)
                .flatMap(apply -> apply.edits.stream()
                        .filter(edit -> !apply.undone.contains(edit.target().id())))
                .toList();
    }

    public boolean undoable() {
        return undoes == null && undone.size() < edits.size();
    }
}
