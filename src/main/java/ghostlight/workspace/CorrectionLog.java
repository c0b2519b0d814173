package ghostlight.workspace;

import ghostlight.model.Correction;
import java.util.List;

/** A person's corrections to a store's slots and links. */
public final class CorrectionLog {
    private final Database database;
    private final String store;

    CorrectionLog(Database database, String store) {
        this.database = database;
        this.store = store;
    }

    /** Oldest first. */
    public List<Correction> list() {
        return database.read(
                List.of(),
                sql -> sql.query(
                        "SELECT * FROM correction WHERE store = ? ORDER BY id",
                        row -> new Correction(
                                Correction.Kind.valueOf(row.getString("kind")),
                                Sql.strings(row, "memory_ids"),
                                row.getString("slot_id"),
                                row.getString("name")),
                        store));
    }

    public void add(Correction correction) {
        database.write(sql -> sql.update(
                "INSERT INTO correction(store, kind, memory_ids, slot_id, name) VALUES (?, ?, ?, ?, ?)",
                store,
                correction.kind().name(),
                Sql.array(correction.memoryIds()),
                correction.slotId(),
                correction.name()));
    }

    public void remove(Correction correction) {
        database.write(sql -> sql.update(
                "DELETE FROM correction WHERE store = ? AND kind = ? AND memory_ids = ? AND slot_id IS NOT DISTINCT FROM ? AND name IS NOT DISTINCT FROM ?",
                store,
                correction.kind().name(),
                Sql.array(correction.memoryIds()),
                correction.slotId(),
                correction.name()));
    }
}
