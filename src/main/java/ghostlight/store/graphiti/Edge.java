package ghostlight.store.graphiti;

import ghostlight.model.Memory;
import ghostlight.store.database.Row;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;

/**
 * One fact, with Graphiti's two clocks.
 *
 * @param valid when it became true or, if that is unknown, when Graphiti learned it
 * @param invalid when it stopped being true
 * @param expired when Graphiti learned that
 */
record Edge(
        String uuid,
        String group,
        String source,
        String target,
        String predicate,
        String fact,
        @Nullable String episode,
        @Nullable Instant valid,
        @Nullable Instant invalid,
        @Nullable Instant created,
        @Nullable Instant expired) {
    static final String QUERY = "MATCH (s:Entity)-[e:RELATES_TO]->(t:Entity) WHERE e.uuid IS NOT NULL"
            + " RETURN e.uuid, e.group_id, s.uuid, t.uuid, e.name, e.fact, head(e.episodes), coalesce(e.valid_at, e.created_at), e.invalid_at, e.created_at, e.expired_at"
            + " ORDER BY e.created_at, e.uuid LIMIT $limit";

    static Edge of(Record row) {
        IntFunction<String> text =
                index -> Objects.toString(row.get(index).asObject(), "").strip();
        IntFunction<Optional<Instant>> time =
                index -> Properties.instant(row.get(index).asObject());
        return new Edge(
                text.apply(0),
                text.apply(1),
                text.apply(2),
                text.apply(3),
                text.apply(4),
                text.apply(5),
                row.get(6).isNull() ? null : text.apply(6),
                time.apply(7).orElse(null),
                time.apply(8).orElse(null),
                time.apply(9).orElse(null),
                time.apply(10).orElse(null));
    }

    /** An end that lies ahead has not come, although Graphiti has already marked the edge as expired. */
    static boolean hasEnded(@Nullable Instant invalid, @Nullable Instant expired, Instant now) {
        return invalid == null ? expired != null : !invalid.isAfter(now);
    }

    static boolean hasEnded(Row edge, Instant now) {
        return hasEnded(
                Properties.instant(edge, "invalid_at").orElse(null),
                Properties.instant(edge, "expired_at").orElse(null),
                now);
    }

    boolean hasEnded(Instant now) {
        return hasEnded(invalid, expired, now);
    }

    String scope() {
        return group.isEmpty() ? Memory.DEFAULT_SCOPE : group;
    }
}
