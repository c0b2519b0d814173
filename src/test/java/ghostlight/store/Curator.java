package ghostlight.store;

import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.writeback.WriteBack;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Changes a store as a person would, through the real write-back. */
public record Curator(FileStore store) {
    private static final Instant NOW = Instant.parse("2031-06-01T12:00:00Z");

    public static Curator of(Path location) {
        return new Curator((FileStore) Stores.open(location));
    }

    public List<Memory> memories() {
        return store.read(Progress.NONE).memories();
    }

    public Edit rewrite(String text, String newText) {
        return Edit.rewrite(TestStores.withText(memories(), text), newText);
    }

    public Edit retire(String text) {
        return Edit.retire(TestStores.withText(memories(), text), null);
    }

    public Edit addBeside(String neighbour, String text) {
        Memory model = TestStores.withText(memories(), neighbour);
        return Edit.add(new Memory(
                "draft",
                text,
                model.scope(),
                model.form(),
                model.standing(),
                model.place(),
                model.context(),
                null,
                Declared.NOTHING));
    }

    public Receipt apply(Edit... edits) {
        return new WriteBack(store).apply(List.of(Suggestion.of(List.of(edits))), NOW, false);
    }

    public Receipt undo() {
        WriteBack writeBack = new WriteBack(store);
        return writeBack.undo(writeBack.transactions().get(0).id(), Set.of(), NOW, false);
    }
}
