package ghostlight.store.hexmem;

import ghostlight.model.Dated;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.Targets;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.RowTimes;
import ghostlight.store.database.Rows;
import ghostlight.store.database.SqlTransaction;
import ghostlight.store.database.SqliteRows;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Edits HexMem as its own tools do: a fact or lesson is never overwritten, but superseded by a new row. */
final class HexTransaction extends SqlTransaction {

    private static final List<String> INHERITED =
            List.of("subject_entity_id", "subject_text", "predicate", "confidence", "domain", "context");

    private final SqliteRows sqlite;
    private @Nullable Map<String, String> names;

    HexTransaction(SqliteRows sqlite) {
        super(sqlite);
        this.sqlite = sqlite;
    }

    @Override
    public Optional<String> textOf(Memory memory) {
        return find(memory.id(), sql)
                .filter(row -> row.isRecalled(Instant.now()))
                .map(HexRow::text);
    }

    @Override
    public String carryOut(Edit edit, Rows rows, Embedder embedder, Instant now) {
        Memory target = edit.target();
        String text = Objects.toString(edit.newText(), "");
        if (edit.action() == Edit.Action.ADD) {
            // Free text has no subject and predicate, so it cannot be a fact.
            return insert(
                    HexTable.LESSONS,
                    Row.EMPTY.with("domain", "general").with("lesson", text),
                    text,
                    target.time() == null ? now : target.time().instant(),
                    rows);
        }
        HexRow old = find(target.id(), rows).orElseThrow(() -> Targets.changed(target.place(), List.of()));
        RowId id = old.table().rowOf(target.id());
        if (old.table() == HexTable.EVENTS) {
            rows.write(id, edit.retires() ? null : old.row().with("summary", text));
            if (!edit.retires()) {
                queue(id, text, rows);
            }
            return target.id();
        }
        if (!sqlite.columnsOf(id.table()).contains("superseded_by")) {
            throw new GhostlightException(Message.of("store.hexmem.oldSchema", id.table()));
        }
        if (edit.action() == Edit.Action.REINSTATE) {
            rows.write(id, marked(old, "active", now).with("valid_until", null).with("superseded_by", null));
            return target.id();
        }
        String successor = edit.retires() ? edit.replacedBy() : supersede(old, edit, text, rows, now);
        Row ended = marked(old, "superseded", now).with("valid_until", RowTimes.spell(now));
        if (successor != null
                && HexTable.of(successor).equals(Optional.of(old.table()))
                && find(successor, rows).isPresent()) {
            ended = ended.with(
                    "superseded_by", old.table().rowOf(successor).key().get(0), SqliteRows.INTEGER);
        }
        rows.write(id, ended);
        return edit.retires() ? target.id() : Objects.requireNonNull(successor);
    }

    private static Row marked(HexRow old, String status, Instant now) {
        Row row = old.row().with("updated_at", RowTimes.spell(now));
        return old.table() == HexTable.FACTS ? row.with("status", status) : row;
    }

    private String supersede(HexRow old, Edit edit, String text, Rows rows, Instant now) {
        if (!text.startsWith(old.opening())) {
            throw new GhostlightException(Message.of(
                    "store.hexmem.onlyObject", old.id(), old.opening().strip()));
        }
        Row row = Row.EMPTY.with(
                old.table().textColumn, text.substring(old.opening().length()));
        for (String column : INHERITED) {
            row = row.withColumnOf(old.row(), column);
        }
        if (old.table() == HexTable.FACTS) {
            row = row.with("source", "ghostlight").with("status", "active");
        }
        Dated before = edit.target().time();
        return insert(
                old.table(),
                row,
                text,
                Objects.requireNonNullElse(edit.asOf(), before == null ? now : before.instant()),
                rows);
    }

    private String insert(HexTable table, Row row, String text, Instant time, Rows rows) {
        long key = sql.query("SELECT coalesce(max(id), 0) + 1 FROM " + table.sqlName(), result -> result.getLong(1))
                .get(0);
        while (rows.read(RowId.of(table.sqlName(), Long.toString(key))).isPresent()) {
            key++;
        }
        RowId id = RowId.of(table.sqlName(), Long.toString(key));
        // The host's trigger passes over short values, and what it queues could not be undone.
        queue(id, text, rows);
        rows.write(
                id,
                row.with("id", Long.toString(key), SqliteRows.INTEGER).with(table.timeColumn, RowTimes.spell(time)));
        return table.memoryId(Long.toString(key));
    }

    private void queue(RowId source, String text, Rows rows) {
        if (!sqlite.columnsOf(HexMem.QUEUE).isEmpty()) {
            String key = source.key().get(0);
            RowId id = RowId.of(HexMem.QUEUE, source.table(), key);
            rows.write(
                    id,
                    rows.read(id)
                            .orElse(Row.EMPTY)
                            .with("source_table", source.table())
                            .with("source_id", key, SqliteRows.INTEGER)
                            .with("text_to_embed", text)
                            .with("status", "pending"));
        }
    }

    private Optional<HexRow> find(String memoryId, Rows rows) {
        if (names == null) {
            names = HexMem.names(sqlite);
        }
        Map<String, String> known = names;
        return HexTable.of(memoryId)
                .flatMap(table -> rows.read(table.rowOf(memoryId)).map(row -> new HexRow(table, row, known)));
    }
}
