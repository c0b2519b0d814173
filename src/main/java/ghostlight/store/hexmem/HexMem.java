package ghostlight.store.hexmem;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.database.SqliteRows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** HexMem's SQLite file. It also has a table of credentials, which is never read. */
public final class HexMem implements DatabaseStore {
    static final String QUEUE = "embedding_queue";
    private static final Set<String> SIGNS = Set.of("facts", "lessons", "events", "entities");
    private static final Map<String, List<String>> KEYS = Map.ofEntries(
            Map.entry("facts", List.of("id")),
            Map.entry("lessons", List.of("id")),
            Map.entry("events", List.of("id")),
            Map.entry(QUEUE, List.of("source_table", "source_id")));

    private final Path file;

    private HexMem(Path file) {
        this.file = file;
    }

    /** Opens the database, or the folder that holds it under its usual name. */
    public static Optional<Store> open(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve("hexmem.db") : path;
        if (!SqliteRows.tablesIn(file).containsAll(SIGNS)) {
            return Optional.empty();
        }
        try (SqliteRows rows = SqliteRows.begin(file, KEYS, false)) {
            return rows.columnsOf("facts").contains("subject_entity_id")
                    ? Optional.of(new HexMem(file))
                    : Optional.empty();
        }
    }

    @Override
    public StoreInfo info() {
        return new StoreInfo("hexmem", Message.of("store.kind.hexmem"), file);
    }

    @Override
    public Contents read(Progress progress) {
        List<Memory> memories = new ArrayList<>();
        try (SqliteRows rows = SqliteRows.begin(file, KEYS, false)) {
            Map<String, String> names = names(rows);
            for (HexTable table : HexTable.values()) {
                progress.report(Message.of("store.reading", table.sqlName()), -1);
                memories.addAll(memories(rows.rows("SELECT * FROM " + table.sqlName() + " ORDER BY id").stream()
                        .map(row -> new HexRow(table, row, names))
                        .filter(row -> !row.text().isEmpty())
                        .toList()));
            }
        }
        Contents contents = new Contents(memories, List.of());
        StoreFiles.requireMemories(contents, StoreFiles.folderOf(file), Message.of("store.empty", file.toString()));
        return contents;
    }

    @Override
    public RowTransaction begin(boolean writing) {
        return new HexTransaction(SqliteRows.begin(file, KEYS, writing));
    }

    /** The host works through its queue and counts each access, and neither is a reason to refuse an undo. */
    @Override
    public Optional<RowChange> revert(RowChange made, @Nullable Row now) {
        Row after = made.after();
        boolean onlyUsed = made.before() == null
                && after != null
                && now != null
                && Stream.of("object_text", "lesson", "status", "valid_until")
                        .allMatch(column -> now.get(column).equals(after.get(column)));
        return onlyUsed || made.row().table().equals(QUEUE)
                ? Optional.of(new RowChange(made.row(), now, made.before() == null ? null : requeued(made.before())))
                : made.revertOn(now);
    }

    @Override
    public List<Message> beforeWriteBack(List<Edit> edits) {
        return edits.stream().anyMatch(edit -> edit.oldText() != null)
                ? List.of(Message.of("store.before.hexmem"))
                : List.of();
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(Message.of("store.after.hexmem"));
    }

    static Map<String, String> names(SqliteRows rows) {
        Map<String, String> names = new HashMap<>();
        rows.each(
                "SELECT id, name FROM entities",
                result -> Map.entry(String.valueOf(result.getString(1)), String.valueOf(result.getString(2))),
                entity -> names.put(entity.getKey(), entity.getValue()));
        return names;
    }

    private static Row requeued(Row entry) {
        return entry.with("status", "pending");
    }

    private static List<Memory> memories(List<HexRow> rows) {
        Map<String, List<String>> predecessors = new HashMap<>();
        // "Likes" has many values and "lives in" one. A predicate that the host has superseded is taken to have one.
        Set<String> oneValue = new HashSet<>();
        for (HexRow row : rows) {
            row.successor().ifPresent(successor -> {
                predecessors.computeIfAbsent(successor, id -> new ArrayList<>()).add(row.id());
                oneValue.add(row.opening());
            });
        }
        oneValue.remove("");
        Instant now = Instant.now();
        List<Memory> memories = new ArrayList<>();
        for (HexRow row : rows) {
            memories.add(row.memory(
                    memories.size() + 1,
                    predecessors.getOrDefault(row.id(), List.of()),
                    oneValue.contains(row.opening()),
                    now));
        }
        return memories;
    }
}
