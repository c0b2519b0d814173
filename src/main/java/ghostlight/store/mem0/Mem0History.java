package ghostlight.store.mem0;

import ghostlight.model.Context;
import ghostlight.model.Conversation;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import ghostlight.model.Turn;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowTimes;
import ghostlight.store.database.SqliteFile;
import ghostlight.store.database.SqliteRows;
import ghostlight.store.mem0.Mem0Payload.Sdk;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Mem0's log: a SQLite file of its own, with every addition, update and deletion, and the latest messages. */
public record Mem0History(Path file, Sdk sdk) {
    /** The log does not say whose a deleted memory was. */
    public static final String UNKNOWN_SCOPE = "(unknown)";

    static final Declared RETIRED_BY_HOST = new Declared(null, null, true, List.of(), null, null, null, null, null);

    /** A memory's payload before and after a write; null where there was no such memory. */
    public record Write(
            String memoryId,
            @Nullable Mem0Payload before,
            @Nullable Mem0Payload after) {}

    private record Event(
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
                .filter(log -> log.events().stream().anyMatch(event -> memoryIds.contains(event.memoryId)))
                .findFirst();
    }

    /**
     * The memories, each dated by when it got its text, with their earlier texts and those that were deleted.
     *
     * @param whole false if these are only some of the store's; deleted ones are then left out
     */
    public List<Memory> withPast(List<Memory> live, boolean whole) {
        Map<String, Memory> byId = new LinkedHashMap<>();
        live.forEach(memory -> byId.put(memory.id(), memory));
        Map<String, List<Event>> lives = new LinkedHashMap<>();
        eachEvent(event -> {
            if ((whole || byId.containsKey(event.memoryId)) && !Objects.equals(event.before, event.after)) {
                lives.computeIfAbsent(event.memoryId, id -> new ArrayList<>()).add(event);
            }
        });
        Function<Event, String> owners = owners(lives, byId);
        List<Memory> past = new ArrayList<>();
        lives.forEach((id, events) -> {
            Memory memory = byId.get(id);
            Event last = events.get(events.size() - 1);
            if (memory != null && memory.text().equals(last.after) && last.time != null) {
                byId.put(id, memory.withTime(RowTimes.dated(last.time)));
            }
            if (memory != null || last.after == null) {
                past.addAll(
                        earlierTexts(events, memory, memory != null ? memory.scope() : owners.apply(events.get(0))));
            }
        });
        return Stream.concat(byId.values().stream(), past.stream()).toList();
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
                        .formatted(table(), textColumns() + (sdk == Sdk.PYTHON ? ", event" : ", action"));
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

    private List<Memory> earlierTexts(List<Event> events, @Nullable Memory live, String scope) {
        Deque<Memory> texts = new ArrayDeque<>();
        Set<String> seen = new HashSet<>(live == null ? Set.of() : Set.of(live.text()));
        String successor = live == null ? null : live.id();
        for (int index = events.size() - 1; index >= 0; index--) {
            Event event = events.get(index);
            if (event.before == null || event.before.isBlank() || !seen.add(event.before)) {
                continue;
            }
            String id = successor == null ? event.memoryId : event.memoryId + "~h" + event.line;
            texts.addFirst(new Memory(
                    id,
                    event.before,
                    scope,
                    Form.RECORD,
                    Standing.RETIRED,
                    new Place(name(), event.line, event.line),
                    Context.NONE,
                    index == 0 ? null : RowTimes.dated(events.get(index - 1).time),
                    (scope.equals(UNKNOWN_SCOPE) ? Declared.NOTHING : RETIRED_BY_HOST).withReplacedBy(successor)));
            successor = id;
        }
        return List.copyOf(texts);
    }

    /** A deleted memory belongs with those that the same call added, or to the store's only scope. */
    private Function<Event, String> owners(Map<String, List<Event>> lives, Map<String, Memory> live) {
        Map<String, String> byBirth = new HashMap<>();
        Set<String> scopes = new HashSet<>();
        conversations().forEach(conversation -> scopes.add(conversation.scope()));
        live.forEach((id, memory) -> {
            scopes.add(memory.scope());
            String birth = lives.containsKey(id) ? lives.get(id).get(0).time : null;
            if (birth != null) {
                byBirth.merge(birth, memory.scope(), (one, other) -> one.equals(other) ? one : UNKNOWN_SCOPE);
            }
        });
        String otherwise =
                scopes.size() == 1 && !live.isEmpty() ? scopes.iterator().next() : UNKNOWN_SCOPE;
        return added -> byBirth.getOrDefault(added.time, otherwise);
    }

    private List<Event> events() {
        List<Event> events = new ArrayList<>();
        eachEvent(events::add);
        return events;
    }

    private void eachEvent(Consumer<Event> taker) {
        // A memory that an undo puts back is added anew, with the time of its birth.
        String time = "CASE WHEN " + (sdk == Sdk.PYTHON ? "event" : "action")
                + " = 'ADD' THEN created_at ELSE COALESCE(updated_at, created_at) END";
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

    private String textColumns() {
        return sdk == Sdk.PYTHON ? "old_memory, new_memory" : "previous_value, new_value";
    }

    private String name() {
        return String.valueOf(file.getFileName());
    }
}
