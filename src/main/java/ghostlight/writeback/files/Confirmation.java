package ghostlight.writeback.files;

import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.store.FileStore;
import ghostlight.writeback.history.Change;
import java.util.List;

/** Reads the store again after a commit, to see that the agent has not written over it. */
final class Confirmation {
    private Confirmation() {}

    static List<Message> check(FileStore store, List<Change> changes, boolean undone) {
        Census census;
        try {
            census = new Census(store.read(Progress.NONE).memories());
        } catch (GhostlightException e) {
            return List.of(Message.of("writeback.unconfirmed", e.explanation()));
        }
        return changes.stream()
                .filter(change -> !holds(change, undone, census))
                .map(change -> change.memory().toMemory())
                .map(memory ->
                        Message.of("writeback.doesNotStand", memory.place().toString(), memory.text()))
                .toList();
    }

    private static boolean holds(Change change, boolean undone, Census census) {
        Memory old = change.memory().toMemory();
        if (undone) {
            return change.adds() || census.copiesOf(old) > 0;
        }
        String text = change.newText();
        return text == null
                ? census.copiesOf(old) <= change.copiesLeft()
                : !census.saying(text, old).isEmpty();
    }
}
