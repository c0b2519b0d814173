package ghostlight.app;

import ghostlight.model.Columns;
import ghostlight.model.Keys;
import ghostlight.model.Progress;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.workspace.Settings;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The columns that a person chose for a foreign table, kept so that a later apply or undo reads it as the audit did. */
final class ChosenColumns {
    private static final String SEPARATOR = "\u001F";

    private final Settings settings;

    ChosenColumns(Settings settings) {
        this.settings = settings;
    }

    Optional<Columns> of(Path store) {
        return settings.get(key(store)).map(ChosenColumns::parse);
    }

    Store open(Path store) {
        return of(store).map(columns -> Stores.open(store, columns)).orElseGet(() -> Stores.open(store));
    }

    /** A choice that does not fit the store is refused, and the earlier one stays. */
    void choose(Path store, Columns columns) {
        Stores.open(store, columns).read(Progress.NONE);
        String saved = String.join(
                SEPARATOR,
                columns.table(),
                columns.text(),
                Objects.toString(columns.time(), ""),
                Objects.toString(columns.scope(), ""));
        settings.put(Map.of(key(store), saved));
    }

    private static Columns parse(String saved) {
        String[] names = saved.split(SEPARATOR, -1);
        return new Columns(
                names[0], names[1], names[2].isEmpty() ? null : names[2], names[3].isEmpty() ? null : names[3]);
    }

    private static String key(Path store) {
        return Keys.of("columns-v1-", store.toAbsolutePath().normalize().toString());
    }
}
