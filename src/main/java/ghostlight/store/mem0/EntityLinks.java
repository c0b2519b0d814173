package ghostlight.store.mem0;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.Keys;
import ghostlight.store.database.JsonCells;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowId;
import ghostlight.store.database.Rows;
import ghostlight.store.database.SqlRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Mem0's table of entities, each of which lifts the rank of the memories that it links to. */
final class EntityLinks {
    private static final List<String> LINK_KEYS = List.of("linked_memory_ids", "linkedMemoryIds");

    private final String table;
    private final Map<String, List<String>> byMemory = new HashMap<>();

    EntityLinks(SqlRows sql, String table) {
        this.table = table;
        sql.each(
                "SELECT id, payload FROM " + table,
                row -> Map.entry(row.getString(1), linksOf(JsonCells.object(row.getString(2)))),
                entity -> entity.getValue()
                        .forEach(memory -> byMemory.computeIfAbsent(memory, id -> new ArrayList<>(1))
                                .add(entity.getKey())));
    }

    /** Drops the memory from the entities that its new text does not name. One that is left with no links goes. */
    void unlink(String memoryId, String newText, Rows rows) {
        for (String entity : byMemory.getOrDefault(memoryId, List.of())) {
            RowId id = RowId.of(table, entity);
            Row row = rows.read(id).orElse(null);
            Optional<ObjectNode> payload = JsonCells.object(row, Mem0Store.PAYLOAD);
            if (row != null
                    && payload.isPresent()
                    && !Keys.fold(newText)
                            .contains(Keys.fold(payload.get().path("data").asText()))) {
                Set<String> links = linksOf(payload);
                links.remove(memoryId);
                rows.write(id, links.isEmpty() ? null : withLinks(row, links));
            }
        }
    }

    /** Puts the dropped links back, beside whatever the entity links to now. This never conflicts. */
    static RowChange relink(RowChange made, @Nullable Row now) {
        Set<String> links = linksOf(JsonCells.object(made.before(), Mem0Store.PAYLOAD));
        links.removeAll(linksOf(JsonCells.object(made.after(), Mem0Store.PAYLOAD)));
        links.addAll(linksOf(JsonCells.object(now, Mem0Store.PAYLOAD)));
        return new RowChange(
                made.row(), now, withLinks(Objects.requireNonNull(now == null ? made.before() : now), links));
    }

    private static Set<String> linksOf(Optional<ObjectNode> payload) {
        return payload.stream()
                .flatMap(json -> LINK_KEYS.stream().map(json::path))
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asText)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Row withLinks(Row row, Set<String> links) {
        ObjectNode payload = JsonCells.object(row, Mem0Store.PAYLOAD).orElseGet(JsonCells::newObject);
        LINK_KEYS.stream().filter(payload::has).forEach(key -> links.forEach(payload.putArray(key)::add));
        return row.with(Mem0Store.PAYLOAD, payload.toString());
    }
}
