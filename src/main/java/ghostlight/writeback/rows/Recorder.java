package ghostlight.writeback.rows;

import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowId;
import ghostlight.store.database.Rows;
import ghostlight.writeback.history.RowEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notes each write to some rows. */
final class Recorder implements Rows {
    private final Rows rows;
    private final List<RowChange> changes = new ArrayList<>();

    Recorder(Rows rows) {
        this.rows = rows;
    }

    @Override
    public Optional<Row> read(RowId id) {
        return rows.read(id);
    }

    @Override
    public void write(RowId id, @Nullable Row row) {
        Row before = read(id).orElse(null);
        if (Objects.equals(before, row)) {
            return;
        }
        rows.write(id, row);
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
