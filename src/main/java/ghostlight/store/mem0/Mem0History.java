package ghostlight.store.mem0;

import ghostlight.model.Conversation;
import ghostlight.model.Declared;
import ghostlight.model.Memory;
import ghostlight.model.Turn;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowTimes;
import ghostlight.store.database.SqliteFile;
import ghostlight.store.database.SqliteRows;
import ghostlight.store.mem0.Mem0Payload.Sdk;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Mem0's log: a SQLite file of its own, with every addition, update and deletion, and the latest messages. */
public record Mem0History(Path file, Sdk sdk) {
    /** The log does not say whose a deleted memory was. */
    static final String UNKNOWN_SCOPE = "(unknown)";

    static final Declared RETIRED_BY_HOST = new Declared(null, null, true, List.of(), null, null, null, null, null);

    /** A memory's payload before and after a write; null where there was no such memory. */
    public record Write(
            String memoryId,
            @Nullable Mem0Payload before,
            @Nullable Mem0Payload after) {}

    /** One row of the log, with the texts before and after it. */
    record Event(
            int line,
            String memoryId,
            @Nullable String before,
            @Nullable String after,
            @Nullable String time) {}

    /** Empty if that file is no such log. */
    public static Optional<Mem0History> at(Path file) {
        return Stream.of(Sdk.values())
                .map(sdk -> new Mem0History(file, sdk))
                .filter(log -> SqliteFile.has(file, log.table(), "memory_id", "is_deleted"))
                .findFirst();
    }

    /** The first of these files that is a log of any of those memories. */
    public static Optional<Mem0History> among(List<Path> files, Set<String> memoryIds) {
        return files.stream()
                .flatMap(file -> at(file).stream())
                .filter(log -> log.mentionsAny(memoryIds))
                .findFirst();
    }

    /**
     * The memories, each dated by when it got its text, with their earlier texts and those that were deleted.
     *
     * @param whole false if these are only some of the store's; deleted ones are then left out
     */
    public List<Memory> withPast(List<Memory> live, boolean whole) {
        return new Mem0Past(this, live, whole).memories();
    }

    /** One for each session that has messages. */
    public List<Conversation> conversations() {
        if (!SqliteFile.has(file, "messages", "session_scope", "role", "content", "created_at")) {
            return List.of();
        }
        Map<String, List<Turn>> sessions = new LinkedHashMap<>();
        try (SqliteRows rows = SqliteRows.begin(file, Map.of(), false)) {
            for (Row message : rows.rows("SELECT * FROM messages ORDER BY created_at, rowid")) {
                List<Turn> turns =
                        sessions.computeIfAbsent(message.get("session_scope").orElse(""), session -> new ArrayList<>());
                turns.add(turn(turns.size() + 1, message));
            }
        }
        return sessions.entrySet().stream()
                .map(session -> new Conversation(
                        session.getKey(), Mem0Scope.ofSession(session.getKey()).name(), name(), session.getValue()))
                .toList();
    }

    /** Enters writes as the SDK would, unless they are there already. */
    public void log(Instant time, List<Write> writes) {
        String sql =
                "INSERT INTO %1$s (id, memory_id, %2$s, created_at, updated_at, is_deleted) SELECT ?, ?, ?, ?, ?, ?, ?, ?"
                        .formatted(table(), textColumns() + ", " + actionColumn());
        String stamp = sdk.spell(time);
        try (SqliteRows rows = SqliteRows.begin(file, Map.of(), true)) {
            Set<String> logged = Set.copyOf(rows.query(
                    "SELECT memory_id FROM " + table() + " WHERE updated_at = ?", row -> row.getString(1), stamp));
            for (Write write : writes) {
                if (!logged.contains(write.memoryId)) {
                    rows.update(sql, entry(write, stamp));
                }
            }
            rows.commit();
        }
    }

    private List<@Nullable String> entry(Write write, String stamp) {
        Mem0Payload before = write.before;
        Mem0Payload after = write.after;
        return Arrays.asList(
                sdk == Sdk.PYTHON ? UUID.randomUUID().toString() : null,
                write.memoryId,
                before == null ? null : before.text(),
                after == null ? null : after.text(),
                before == null ? "ADD" : after == null ? "DELETE" : "UPDATE",
                Objects.requireNonNull(after == null ? before : after).created(),
                stamp,
                after == null ? "1" : "0");
    }

    private boolean mentionsAny(Set<String> memoryIds) {
        try (SqliteRows rows = SqliteRows.begin(file, Map.of(), false)) {
            return rows
                    .query(
                            "SELECT DISTINCT memory_id FROM " + table() + " WHERE memory_id IS NOT NULL",
                            row -> row.getString(1))
                    .stream()
                    .anyMatch(memoryIds::contains);
        }
    }

    void eachEvent(Consumer<Event> taker) {
        // A memory that an undo puts back is added anew, with the time of its birth.
        String time =
                "CASE WHEN " + actionColumn() + " = 'ADD' THEN created_at ELSE COALESCE(updated_at, created_at) END";
        try (SqliteRows rows = SqliteRows.begin(file, Map.of(), false)) {
            rows.each(
                    "SELECT rowid, memory_id, " + textColumns() + ", " + time + " FROM " + table()
                            + " WHERE memory_id IS NOT NULL ORDER BY rowid",
                    row -> new Event(
                            row.getInt(1), row.getString(2), row.getString(3), row.getString(4), row.getString(5)),
                    taker);
        }
    }

    private static Turn turn(int number, Row message) {
        String role = message.get("role").orElse("");
        Turn.Speaker speaker = Stream.of(Turn.Speaker.values())
                .filter(known -> known.name().equalsIgnoreCase(role))
                .findFirst()
                .orElse(Turn.Speaker.SYSTEM);
        Instant time = message.get("created_at").flatMap(RowTimes::read).orElse(null);
        return new Turn(number, speaker, message.get("content").orElse(""), time, List.of(), false);
    }

    private String table() {
        return sdk == Sdk.PYTHON ? "history" : "memory_history";
    }

    private String actionColumn() {
        return sdk == Sdk.PYTHON ? "event" : "action";
    }

    private String textColumns() {
        return sdk == Sdk.PYTHON ? "old_memory, new_memory" : "previous_value, new_value";
    }

    String name() {
        return String.valueOf(file.getFileName());
    }
}
