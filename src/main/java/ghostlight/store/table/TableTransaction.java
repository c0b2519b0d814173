package ghostlight.store.table;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.Rows;
import ghostlight.store.database.SqlTransaction;
import ghostlight.store.database.SqliteRows;
import ghostlight.text.TimeColumn;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Rewrites a foreign row's text and time, or deletes the row. */
final class TableTransaction extends SqlTransaction {
    private final ChosenTable table;

    TableTransaction(SqliteRows sql, ChosenTable table) {
        super(sql);
        this.table = table;
    }

    @Override
    public Optional<String> textOf(Memory memory) {
        return sql.read(rowOf(memory.id()))
                .flatMap(row -> row.get(table.text()))
                .map(String::strip);
    }

    @Override
    public String carryOut(Edit edit, Rows rows, Embedder embedder, Instant now) {
        if (edit.oldText() == null) {
            throw new GhostlightException(
                    Message.of("store.sqlite.noAdding", table.shape().name()));
        }
        RowId id = rowOf(edit.target().id());
        rows.write(id, edit.retires() ? null : rewritten(rows.read(id).orElseThrow(), edit));
        return edit.target().id();
    }

    private Row rewritten(Row old, Edit edit) {
        Row row = old.with(table.text(), edit.newText(), null);
        String column = table.time();
        Instant asOf = edit.asOf();
        if (column == null || asOf == null || old.get(column).isEmpty()) {
            return row;
        }
        String type = old.types().get(column);
        String was = old.get(column).orElseThrow();
        // Java writes a large real number with an exponent.
        String written = SqliteRows.REAL.equals(type) && was.contains("E") ? new BigDecimal(was).toPlainString() : was;
        String spelled = new TimeColumn(List.of(written)).spell(asOf, written);
        return row.with(column, spelled, spelled.matches("[\\d.]+") ? type : null);
    }

    private RowId rowOf(String key) {
        return RowId.of(table.shape().sqlName(), key);
    }
}
