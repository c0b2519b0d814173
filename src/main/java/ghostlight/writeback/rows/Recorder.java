package ghostlight.writeback.rows;

import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowId;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.database.Rows;
import ghostlight.writeback.history.RowEdit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notes each write to a transaction's rows. In a rehearsal it keeps the writes to itself. */
final class Recorder implements Rows {
    private final RowTransaction transaction;
    private final boolean rehearsal;
    private final Map<RowId, Optional<Row>> rehearsed = new HashMap<>();
    private final List<RowChange> changes = new ArrayList<>();

    Recorder(RowTransaction transaction, boolean rehearsal) {
        this.transaction = transaction;
        this.rehearsal = rehearsal;
    }

    @Override
    public Optional<Row> read(RowId id) {
        Optional<Row> written = rehearsed.get(id);
        return written != null ? written : transaction.read(id);
    }

    @Override
    public void write(RowId id, @Nullable Row row) {
        Row before = read(id).orElse(null);
        if (Objects.equals(before, row)) {
            return;
        }
        if (rehearsal) {
            rehearsed.put(id, Optional.ofNullable(row));
        } else {
            transaction.write(id, row);
        }
        // Read again, because a database spells JSON, numbers and times in its own way.
        changes.add(new RowChange(id, before, read(id).orElse(null)));
    }

    /** The writes since the last call. */
    RowEdit take(String memoryId) {
        RowEdit edit = new RowEdit(memoryId, changes);
        changes.clear();
        return edit;
    }
}
