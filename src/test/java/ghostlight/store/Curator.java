package ghostlight.store;

import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.store.database.DatabaseStore;
import ghostlight.writeback.StoreWriter;
import ghostlight.writeback.files.FileWriteBack;
import ghostlight.writeback.rows.DatabaseWriteBack;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Changes a store as a person would, through the real write-back. */
public record Curator(Store source, StoreWriter writer) {
    public Curator(FileStore store) {
        this(store, new FileWriteBack(store));
    }

    public static Curator of(Store store) {
        return store instanceof DatabaseStore database
                ? new Curator(store, new DatabaseWriteBack(database, Optional::empty))
                : new Curator((FileStore) store);
    }

    public static Curator of(Path location) {
        return of(Stores.open(location));
    }

    public FileStore store() {
        return (FileStore) source;
    }

    public List<Memory> memories() {
        return source.read(Progress.NONE).memories();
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
        return writer.apply(List.of(Suggestion.of(List.of(edits))), Instant.now(), false);
    }

    public Receipt undo() {
        return writer.undo(writer.transactions().get(0).id(), Set.of(), Instant.now(), false);
    }
}
