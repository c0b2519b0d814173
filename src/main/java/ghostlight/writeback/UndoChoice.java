package ghostlight.writeback;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.writeback.history.Change;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.FileChange;
import ghostlight.writeback.history.History;
import ghostlight.writeback.history.PastMemories;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of an apply's changes an undo takes back. */
public record UndoChoice(Entry apply, List<Change> changes, Collection<FileChange> files) {
    /** Given no ids, it chooses all that still stands. */
    public static UndoChoice of(History history, String transactionId, Set<String> memoryIds) {
        Entry apply = history.find(transactionId)
                .filter(entry -> entry.undoes() == null)
                .orElseThrow(() -> new GhostlightException(Message.of("writeback.noSuchApply", transactionId)));
        List<Change> standing = history.standing(apply);
        Set<String> chosen = new HashSet<>();
        for (String id : memoryIds) {
            Change change = standing.stream()
                    .filter(candidate -> PastMemories.names(id, apply, candidate))
                    .findFirst()
                    .orElseThrow(() -> new GhostlightException(Message.of("writeback.noSuchEdit", transactionId, id)));
            chosen.add(change.memoryId());
        }
        if (standing.isEmpty()) {
            throw new GhostlightException(Message.of("writeback.alreadyUndone", transactionId));
        }
        Collection<FileChange> files = history.files(apply);
        // A removed file comes back whole, with all its memories.
        files.stream()
                .flatMap(file -> file.hunks().stream())
                .filter(hunk -> !Collections.disjoint(hunk.memoryIds(), chosen))
                .forEach(hunk -> chosen.addAll(hunk.memoryIds()));
        List<Change> changes = standing.stream()
                .filter(change -> memoryIds.isEmpty() || chosen.contains(change.memoryId()))
                .toList();
        return new UndoChoice(apply, changes, files);
    }

    public Set<String> ids() {
        return idsOf(changes);
    }

    public static Set<String> idsOf(List<Change> changes) {
        return changes.stream().map(Change::memoryId).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
