package ghostlight.store.langgraph;

import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.Dated;
import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.StoreInfo;
import ghostlight.store.Store;
import ghostlight.store.database.JsonCells;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowTimes;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.database.Sample;
import ghostlight.store.database.SqlDatabase;
import ghostlight.store.database.SqlRows;
import ghostlight.store.database.SqlStore;
import ghostlight.store.database.SqliteFile;
import ghostlight.store.database.SqliteRows;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** LangGraph's long-term store, in which LangMem keeps its memories. Each namespace is a scope. */
public final class LangGraphStore extends SqlStore {
    public static final String TABLE = "store";
    public static final String VECTORS = "_vectors";

    private final String table;
    private final @Nullable String vectorTable;

    /** The tables are named as SQL spells them. There is none for vectors unless the application has an index. */
    public LangGraphStore(SqlDatabase database, String table, @Nullable String vectorTable) {
        super(database, new Listing(table, "key, prefix, value, updated_at", "prefix", "updated_at, key"));
        this.table = table;
        this.vectorTable = vectorTable;
    }

    public static Optional<Store> openSqlite(Path file) {
        if (!SqliteFile.has(file, TABLE, "prefix", "key", "value", "updated_at")) {
            return Optional.empty();
        }
        boolean indexed = SqliteRows.tablesIn(file).contains(TABLE + VECTORS);
        return Optional.of(new LangGraphStore(new SqliteFile(file, Map.of()), TABLE, indexed ? TABLE + VECTORS : null));
    }

    @Override
    public StoreInfo info() {
        return database.server() == null
                ? new StoreInfo("langgraph-sqlite", Message.of("database.kind.langGraphSqlite"), database.location())
                : new StoreInfo(
                        "langgraph-postgres",
                        Message.of("database.kind.langGraphPostgres"),
                        database.location(),
                        database.server());
    }

    @Override
    protected List<Memory> memoriesIn(ResultSet row, Place place) throws SQLException {
        ObjectNode value = JsonCells.object(row.getString(3)).orElseGet(JsonCells::newObject);
        Item item = new Item(row.getString(2), row.getString(1), value);
        Dated time = RowTimes.dated(row.getString(4));
        return item.texts().stream().map(text -> item.memory(text, place, time)).toList();
    }

    /** An application can use one UUID as a key in several namespaces. */
    @Override
    protected Contents completed(Contents rows, boolean whole) {
        Set<String> ids = new HashSet<>();
        return new Contents(
                rows.memories().stream()
                        .map(memory ->
                                ids.add(memory.id()) ? memory : memory.withId(memory.scope() + "/" + memory.id()))
                        .toList(),
                rows.warnings());
    }

    @Override
    public RowTransaction begin(boolean writing) {
        Map<String, List<String>> keys = new HashMap<>(Map.of(table, List.of("prefix", "key")));
        if (vectorTable != null) {
            keys.put(vectorTable, List.of("prefix", "key", "field_name"));
        }
        return new LangGraphTransaction(database.begin(keys, writing), table, vectorTable);
    }

    /** Retiring one field changes the text of the rest. */
    @Override
    public boolean needsVector(Edit edit) {
        return vectorTable != null && (!edit.retires() || edit.target().form() == Form.FIELD);
    }

    @Override
    public List<Sample> samples() {
        if (vectorTable == null) {
            return List.of();
        }
        try (SqlRows rows = database.begin(Map.of(), false)) {
            return rows
                    .rows("SELECT prefix, key, value, field_name, embedding FROM " + table + " JOIN " + vectorTable
                            + " USING (prefix, key) WHERE embedding IS NOT NULL LIMIT " + Sample.WANTED)
                    .stream()
                    .flatMap(row ->
                            embeddedText(row).map(text -> new Sample(text, rows.vectorOf(row, "embedding"))).stream())
                    .toList();
        }
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(Message.of("database.after"));
    }

    private static Optional<String> embeddedText(Row row) {
        String field = row.get("field_name").orElse("");
        return LangGraphTransaction.itemOf(row)
                .map(item -> IndexedFields.textsOf(item.value(), List.of(field)).get(field));
    }
}
