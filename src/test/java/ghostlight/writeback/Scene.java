package ghostlight.writeback;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import ghostlight.store.FileStore;
import ghostlight.store.Stores;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.LocalDisk;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small steps that the write-back tests share. */
final class Scene {
    static final Instant NOW = Instant.parse("2026-06-01T12:00:00Z");

    final FileStore store;
    final WriteBack writeBack;

    Scene(Path location) {
        this(location, new LocalDisk(true));
    }

    Scene(Path location, Disk disk) {
        store = (FileStore) Stores.open(location);
        writeBack = new WriteBack(store, disk);
    }

    List<Memory> memories() {
        return store.read(Progress.NONE).memories();
    }

    List<Memory> past() {
        return writeBack.withHistory(memories()).stream()
                .filter(memory -> memory.standing() == Standing.RETIRED)
                .toList();
    }

    Memory memory(String words) {
        return memories().stream()
                .filter(memory -> memory.text().contains(words))
                .findFirst()
                .orElseThrow();
    }

    Edit retire(String words) {
        return Edit.retire(memory(words), null);
    }

    Edit replace(String words, String newWords) {
        Memory memory = memory(words);
        return Edit.rewrite(memory, memory.text().replace(words, newWords));
    }

    Receipt apply(Edit... edits) {
        return writeBack.apply(suggestions(edits), NOW, false);
    }

    Receipt undo(Receipt applied, Edit... edits) {
        Set<String> ids = Stream.of(edits).map(edit -> edit.target().id()).collect(Collectors.toSet());
        return writeBack.undo(applied.transaction().id(), ids, NOW, false);
    }

    static List<Suggestion> suggestions(Edit... edits) {
        return Stream.of(edits).map(edit -> Suggestion.of(List.of(edit))).toList();
    }

    static List<String> keys(List<Message> messages) {
        return messages.stream().map(Message::key).toList();
    }
}
