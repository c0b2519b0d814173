package ghostlight.store.langgraph;

import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.JsonCells;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.RowTimes;
import ghostlight.store.database.Rows;
import ghostlight.store.database.SqlRows;
import ghostlight.store.database.SqlTransaction;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Makes edits as LangGraph's own put and delete would, vectors included. */
final class LangGraphTransaction extends SqlTransaction {
    private static final String VALUE = "value";
    private static final String CREATED = "created_at";
    private static final String UPDATED = "updated_at";
    private static final int NEIGHBOURS = 20;

    private final String table;
    private final @Nullable String vectorTable;

    LangGraphTransaction(SqlRows sql, String table, @Nullable String vectorTable) {
        super(sql);
        this.table = table;
        this.vectorTable = vectorTable;
    }

    @Override
    public Optional<String> textOf(Memory memory) {
        return read(idOf(memory))
                .flatMap(LangGraphTransaction::itemOf)
                .flatMap(item -> find(item, memory))
                .map(Item.Text::text);
    }

    @Override
    public String carryOut(Edit edit, Rows rows, Embedder embedder, Instant now) {
        Memory target = edit.target();
        String stamp = RowTimes.spell(now);
        if (edit.oldText() == null) {
            return add(target.scope(), Objects.requireNonNull(edit.newText()), rows, embedder, stamp);
        }
        RowId id = idOf(target);
        Row row = rows.read(id).orElseThrow();
        Item old = itemOf(row).orElseThrow();
        Item.Text text = find(old, target).orElseThrow();
        if (edit.retires() && target.form() != Form.FIELD) {
            fieldsOf(old).forEach(field -> rows.write(vectorId(old, field), null));
            rows.write(id, null);
            return target.id();
        }
        Item changed = old.with(text, edit.newText());
        rows.write(id, row.with(VALUE, changed.value().toString()).with(UPDATED, stamp));
        Map<String, String> embedded = IndexedFields.textsOf(old.value(), fieldsOf(old));
        embed(changed, embedded, IndexedFields.textsOf(changed.value(), fieldsOf(old)), rows, embedder, stamp);
        return changed.texts().stream()
                .filter(written -> written.at().equals(text.at()))
                .map(Item.Text::id)
                .findFirst()
                .orElse(target.id());
    }

    static Optional<Item> itemOf(Row row) {
        return JsonCells.object(row, VALUE)
                .map(value ->
                        new Item(row.get("prefix").orElse(""), row.get("key").orElse(""), value));
    }

    /** A new item takes its shape, and the fields to embed, from a neighbour. */
    private String add(String prefix, String text, Rows rows, Embedder embedder, String stamp) {
        List<Row> neighbours = new ArrayList<>(
                sql.rows("SELECT * FROM " + table + " WHERE prefix = ? ORDER BY key LIMIT " + NEIGHBOURS, prefix));
        neighbours.addAll(sql.rows("SELECT * FROM " + table + " ORDER BY prefix, key LIMIT " + NEIGHBOURS));
        for (Row neighbour : neighbours) {
            Item model = itemOf(neighbour).orElse(null);
            ObjectNode value = model == null ? null : model.shapedLike(text).orElse(null);
            if (model != null && value != null) {
                Item item = new Item(prefix, UUID.randomUUID().toString(), value);
                Row row = newRow(item, stamp).withColumnOf(neighbour, VALUE).with(VALUE, value.toString());
                rows.write(RowId.of(table, prefix, item.key()), row);
                embed(item, Map.of(), IndexedFields.textsOf(value, fieldsOf(model)), rows, embedder, stamp);
                return item.id();
            }
        }
        throw new GhostlightException(Message.of("database.langGraph.noShape", prefix));
    }

    private void embed(
            Item item,
            Map<String, String> before,
            Map<String, String> after,
            Rows rows,
            Embedder embedder,
            String stamp) {
        before.keySet().stream()
                .filter(field -> !after.containsKey(field))
                .forEach(field -> rows.write(vectorId(item, field), null));
        after.forEach((field, text) -> {
            if (!text.equals(before.get(field))) {
                RowId id = vectorId(item, field);
                Row row = rows.read(id).orElseGet(() -> newRow(item, stamp).with("field_name", field));
                rows.write(id, sql.withVector(row.with(UPDATED, stamp), "embedding", embedder.vectorOf(text)));
            }
        });
    }

    private List<String> fieldsOf(Item item) {
        return vectorTable == null
                ? List.of()
                : sql.query(
                        "SELECT field_name FROM " + vectorTable + " WHERE prefix = ? AND key = ?",
                        row -> row.getString(1),
                        item.prefix(),
                        item.key());
    }

    private static Row newRow(Item item, String stamp) {
        return new Row(Map.of("prefix", item.prefix(), "key", item.key(), CREATED, stamp, UPDATED, stamp), Map.of());
    }

    private static Optional<Item.Text> find(Item item, Memory memory) {
        return item.texts().stream()
                .filter(text -> memory.id().equals(text.id()) || memory.id().equals(item.prefix() + "/" + text.id()))
                .findFirst();
    }

    private RowId idOf(Memory memory) {
        return RowId.of(table, memory.scope(), Item.keyOf(memory));
    }

    private RowId vectorId(Item item, String field) {
        return RowId.of(Objects.requireNonNull(vectorTable), item.prefix(), item.key(), field);
    }
}
