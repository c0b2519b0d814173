package ghostlight.workspace;

import ghostlight.model.Mutes;
import java.util.List;
import java.util.Set;

/** The rules and paths that are switched off for a store. */
public final class MuteList {
    private final Database database;
    private final String store;

    MuteList(Database database, String store) {
        this.database = database;
        this.store = store;
    }

    public Mutes get() {
        List<Mutes> rows = database.read(
                List.of(),
                sql -> sql.query(
                        "SELECT * FROM mutes WHERE store = ?",
                        row -> new Mutes(Set.copyOf(Sql.strings(row, "rules")), Set.copyOf(Sql.strings(row, "paths"))),
                        store));
        return rows.isEmpty() ? Mutes.NONE : rows.get(0);
    }

    public void set(Mutes mutes) {
        database.write(sql -> sql.update(
                "MERGE INTO mutes VALUES (?, ?, ?)", store, Sql.array(mutes.rules()), Sql.array(mutes.paths())));
    }
}
