package ghostlight.writeback.files;

import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.writeback.history.Change;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges a step of an undo by the memories that a file holds before and after it. */
record Restoration(String file, List<Memory> before, List<Memory> after) {
    /** The agent, or a person, has already put the old text back. */
    static boolean alreadyDone(Change change, Census census) {
        Memory old = change.memory().toMemory();
        List<Memory> copies = census.saying(old.text(), old);
        boolean newTextStands = !change.retires()
                && census.saying(Objects.toString(change.newText()), old).stream()
                        .anyMatch(memory -> memory.id().equals(change.newId()));
        return change.removesText()
                && copies.size() > change.copiesLeft()
                && copies.stream().anyMatch(copy -> copy.id().equals(old.id()))
                && !newTextStands;
    }

    /** Whether the old texts are back, and no memory has gone but those that the changes wrote. */
    boolean achieves(List<Change> changes) {
        Census then = new Census(before);
        Census now = new Census(after);
        Set<String> written = changes.stream()
                .map(Change::newText)
                .filter(Objects::nonNull)
                .map(Census::unspaced)
                .collect(Collectors.toSet());
        Map<String, String> textsById =
                before.stream().collect(Collectors.toMap(Memory::id, Memory::text, (one, twin) -> one));
        for (Change change : changes) {
            Memory old = change.memory().toMemory();
            if (change.adds() || !old.place().file().equals(file)) {
                continue;
            }
            boolean back = now.copiesOf(old) > (written.contains(Census.unspaced(old.text())) ? 0 : then.copiesOf(old));
            boolean idTaken = change.retires()
                    && old.form() == Form.RECORD
                    && !textsById.getOrDefault(old.id(), old.text()).equals(old.text());
            if (!back || idTaken) {
                return false;
            }
        }
        // An addition may have brought a heading or front matter along.
        return changes.stream().anyMatch(Change::adds)
                || then.missingFrom(now)
                        <= changes.stream().filter(change -> !change.retires()).count();
    }
}
