package ghostlight.store.graphiti;

import ghostlight.model.ConflictException;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.Rows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;

/** Edges, entities and the entities' summaries as rows, each named by its uuid. */
record GraphRows(Bolt.Cypher cypher, boolean locking) implements Rows {
    static final String EDGE = "RELATES_TO";
    static final String ENTITY = "Entity";
    /** A row of its own, so that the history need not keep the entity's vector and attributes. */
    static final String SUMMARY = "Entity.summary";
    /** An edge's two ends, among its properties. */
    static final String SOURCE = "(source)";

    static final String TARGET = "(target)";

    private static final String MATCH_EDGE = "MATCH (s:Entity)-[x:RELATES_TO {uuid: $uuid}]->(t:Entity) ";
    private static final String MATCH_ENTITY = "MATCH (x:Entity {uuid: $uuid}) ";
    /** Neo4j locks only what is written to. */
    private static final String LOCK = "SET x.ghostlight_lock = true REMOVE x.ghostlight_lock ";

    @Override
    public Optional<Row> read(RowId id) {
        return switch (id.table()) {
            case EDGE ->
                one(
                        id,
                        MATCH_EDGE,
                        "properties(x), s.uuid, t.uuid",
                        found -> row(found)
                                .with(SOURCE, found.get(1).asString())
                                .with(TARGET, found.get(2).asString()));
            case ENTITY -> one(id, MATCH_ENTITY, "properties(x)", GraphRows::row);
            case SUMMARY ->
                one(
                        id,
                        MATCH_ENTITY,
                        "x.summary",
                        found -> Row.EMPTY.with("summary", found.get(0).asString(null)));
            default -> throw foreign(id);
        };
    }

    @Override
    public void write(RowId id, @Nullable Row row) {
        Map<String, Object> parameters = new HashMap<>(Map.of("uuid", id.key().get(0)));
        if (row != null) {
            parameters.put("properties", Properties.of(row.with(SOURCE, null).with(TARGET, null)));
            parameters.put("source", row.get(SOURCE).orElse(""));
            parameters.put("target", row.get(TARGET).orElse(""));
        }
        String statement = switch (id.table()) {
            case EDGE ->
                row == null
                        ? MATCH_EDGE + "DELETE x"
                        : "MATCH (s:Entity {uuid: $source}), (t:Entity {uuid: $target}) MERGE (s)-[x:RELATES_TO {uuid: $uuid}]->(t) SET x = $properties";
            // An entity of ours stays once the agent has linked it to something else.
            case ENTITY ->
                row == null
                        ? MATCH_ENTITY + "WHERE NOT (x)--() DELETE x"
                        : "MERGE (x:Entity {uuid: $uuid}) SET x = $properties";
            case SUMMARY -> MATCH_ENTITY + "SET x.summary = $properties.summary";
            default -> throw foreign(id);
        };
        long written = cypher.query(
                        statement + " RETURN count(*)",
                        parameters,
                        found -> found.get(0).asLong())
                .get(0);
        if (row != null && written != 1) {
            throw new ConflictException(
                    Message.of(
                            "graphiti.endGone", row.get("fact").orElse(id.key().get(0))),
                    List.of());
        }
    }

    private Optional<Row> one(RowId id, String match, String columns, Function<Record, Row> reader) {
        return cypher
                .query(
                        match + (locking ? LOCK : "") + "RETURN " + columns,
                        Map.of("uuid", id.key().get(0)),
                        reader)
                .stream()
                .findFirst();
    }

    private static Row row(Record found) {
        return Properties.toRow(found.get(0).asMap());
    }

    private static GhostlightException foreign(RowId id) {
        return new GhostlightException(Message.of("database.foreignTable", id.table()));
    }
}
