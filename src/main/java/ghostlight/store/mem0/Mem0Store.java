package ghostlight.store.mem0;

import ghostlight.model.Conversation;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.StoreInfo;
import ghostlight.store.Store;
import ghostlight.store.database.JsonCells;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.database.Sample;
import ghostlight.store.database.SqlDatabase;
import ghostlight.store.database.SqlRows;
import ghostlight.store.database.SqlStore;
import ghostlight.store.database.SqliteFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Mem0's memories in a SQL table: the TypeScript SDK's SQLite file, or either SDK's table in PostgreSQL. */
public final class Mem0Store extends SqlStore {
    public static final String PAYLOAD = "payload";
    public static final String VECTOR = "vector";
    public static final String ENTITIES = "_entities";

    private static final String SQLITE_TABLE = "vectors";
    private static final String USUAL_FILE = "vector_store.db";
    private static final String USUAL_LOG = "memory.db";

    private final String table;
    private final @Nullable String entityTable;
    private final List<Path> logFiles;
    private volatile @Nullable Mem0History history;

    /** The tables are named as SQL spells them. Mem0's log may be any of {@code logFiles}. */
    public Mem0Store(SqlDatabase database, String table, @Nullable String entityTable, List<Path> logFiles) {
        super(
                database,
                new Listing(
                        table,
                        "id, payload",
                        Mem0Scope.SQL,
                        "COALESCE(payload->>'created_at', payload->>'createdAt') COLLATE \"C\", id"));
        this.table = table;
        this.entityTable = entityTable;
        this.logFiles = List.copyOf(logFiles);
    }

    /** Opens the SDK's file, the folder that it is in, or one of the files beside it. */
    public static Optional<Store> openSqlite(Path path) {
        String name = String.valueOf(path.getFileName());
        Path file = Files.isDirectory(path)
                ? path.resolve(USUAL_FILE)
                : path.resolveSibling(
                        name.equals(USUAL_LOG) && Mem0History.at(path).isPresent()
                                ? USUAL_FILE
                                : name.replace(ENTITIES + ".db", ".db"));
        if (!holdsVectors(file)) {
            return Optional.empty();
        }
        Path entities =
                file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.db$", ENTITIES + ".db"));
        boolean linked = !entities.equals(file) && holdsVectors(entities);
        // The SDK keeps its log in the application's working directory.
        List<Path> logs = List.of(
                file.resolveSibling(USUAL_LOG),
                file.resolveSibling("history.db"),
                Path.of(USUAL_LOG).toAbsolutePath());
        return Optional.of(new Mem0Store(
                new SqliteFile(file, linked ? Map.of("entities", entities) : Map.of()),
                SQLITE_TABLE,
                linked ? "entities." + SQLITE_TABLE : null,
                logs));
    }

    @Override
    public StoreInfo info() {
        return database.server() == null
                ? new StoreInfo("mem0-ts", Message.of("database.kind.mem0Ts"), database.location())
                : new StoreInfo(
                        "mem0-postgres",
                        Message.of("database.kind.mem0Postgres"),
                        database.location(),
                        database.server());
    }

    @Override
    protected List<Memory> memoriesIn(ResultSet row, Place place) throws SQLException {
        String id = row.getString(1);
        return Mem0Payload.parse(row.getString(2)).map(payload -> payload.memory(id, place)).stream()
                .toList();
    }

    @Override
    protected Contents completed(Contents rows, boolean whole) {
        List<Message> warnings = new ArrayList<>(rows.warnings());
        try {
            Mem0History log = findLog(rows.memories().stream().map(Memory::id)).orElse(null);
            if (log != null) {
                return new Contents(log.withPast(rows.memories(), whole), warnings);
            }
            if (!logFiles.isEmpty() && !rows.memories().isEmpty()) {
                warnings.add(Message.of("database.mem0.noLog", logFiles.get(0).toString()));
            }
        } catch (GhostlightException e) {
            history = null;
            warnings.add(e.explanation());
        }
        return new Contents(rows.memories(), warnings);
    }

    @Override
    public List<Conversation> conversations() {
        Mem0History log = history;
        return log == null ? List.of() : log.conversations();
    }

    @Override
    public RowTransaction begin(boolean writing) {
        Map<String, List<String>> keys = new HashMap<>(Map.of(table, List.of("id")));
        if (entityTable != null) {
            keys.put(entityTable, List.of("id"));
        }
        return new Mem0Transaction(database.begin(keys, writing), table, entityTable);
    }

    /** A memory that has only expired still has its vector. */
    @Override
    public boolean needsVector(Edit edit) {
        Memory target = edit.target();
        boolean onlyInLog =
                logFiles.stream().anyMatch(log -> target.place().file().equals(String.valueOf(log.getFileName())));
        return !edit.retires()
                && (edit.action() == Edit.Action.ADD
                        || onlyInLog
                        || !target.text().equals(edit.newText()));
    }

    @Override
    public List<Sample> samples() {
        try (SqlRows rows = database.begin(Map.of(), false)) {
            return rows
                    .rows("SELECT vector, payload FROM " + table + " WHERE vector IS NOT NULL LIMIT " + Sample.WANTED)
                    .stream()
                    .flatMap(row ->
                            payloadOf(row)
                                    .map(payload -> new Sample(payload.text(), rows.vectorOf(row, VECTOR)))
                                    .stream())
                    .toList();
        }
    }

    @Override
    public Optional<RowChange> revert(RowChange made, @Nullable Row now) {
        return made.revertOn(now)
                .or(() -> made.row().table().equals(table)
                        ? revertText(made, now)
                        : Optional.of(EntityLinks.relink(made, now)));
    }

    @Override
    public void log(Instant time, List<RowChange> changes) {
        List<Mem0History.Write> writes = changes.stream()
                .filter(change -> change.row().table().equals(table))
                .map(change -> new Mem0History.Write(
                        change.row().key().get(0),
                        payloadOf(change.before()).orElse(null),
                        payloadOf(change.after()).orElse(null)))
                .toList();
        findLog(writes.stream().map(Mem0History.Write::memoryId)).ifPresent(log -> log.log(time, writes));
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(Message.of("database.after"));
    }

    static Optional<Mem0Payload> payloadOf(@Nullable Row row) {
        return JsonCells.object(row, PAYLOAD).flatMap(Mem0Payload::of);
    }

    private Optional<Mem0History> findLog(Stream<String> memoryIds) {
        if (history == null && !logFiles.isEmpty()) {
            history = Mem0History.among(logFiles, memoryIds.collect(Collectors.toSet()))
                    .orElse(null);
        }
        return Optional.ofNullable(history);
    }

    /** The agent may have changed the memory's metadata since. */
    private static Optional<RowChange> revertText(RowChange made, @Nullable Row now) {
        Row before = made.before();
        Mem0Payload old = payloadOf(before).orElse(null);
        Mem0Payload written = payloadOf(made.after()).orElse(null);
        if (now == null || before == null || old == null || written == null) {
            return Optional.empty();
        }
        return payloadOf(now)
                .flatMap(payload -> payload.reverted(old, written))
                .map(payload -> new RowChange(
                        made.row(), now, now.withColumnOf(before, VECTOR).with(PAYLOAD, payload.toJson())));
    }

    private static boolean holdsVectors(Path file) {
        return SqliteFile.has(file, SQLITE_TABLE, "id", VECTOR, PAYLOAD);
    }
}
