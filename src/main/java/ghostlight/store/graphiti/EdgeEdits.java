package ghostlight.store.graphiti;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.Targets;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.Rows;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Makes edits as changes to edges, entities and summaries. */
record EdgeEdits(SummaryMender summaries, Embedder embedder, boolean invalidating) {
    private static final List<String> INHERITED = List.of(GraphRows.SOURCE, "group_id", "name", "valid_at");

    private record Entity(String uuid, String name) {}

    /** Returns the memory's uuid afterwards. */
    String carryOut(Edit edit) {
        if (edit.action() == Edit.Action.ADD) {
            return add(edit.target(), Objects.requireNonNull(edit.newText()));
        }
        RowId id = RowId.of(GraphRows.EDGE, edit.target().id());

        Row old =
                rows().read(id).orElseThrow(() -> Targets.changed(edit.target().place(), List.of()));
        String text = Objects.toString(edit.newText(), "");
        if (edit.action() == Edit.Action.REINSTATE) {
            rows().write(id, old.with("invalid_at", null).with("expired_at", null));
            return edit.target().id();
        }
        String uuid = edit.target().id();
        if (edit.retires()) {
            retire(id, old, endOf(edit));
        } else {
            uuid = rewrite(id, old, edit, text);
        }
        summaries.mend(old, text);
        return uuid;
    }

    /** A fact that keeps its value is reworded in place. A new value is a new edge, as when Graphiti learns one. */
    private String rewrite(RowId id, Row old, Edit edit, String text) {
        String target = targetFor(old, text, edit.newValue());
        if (edit.newValue() == null && old.get(GraphRows.TARGET).orElseThrow().equals(target)) {
            rows().write(id, worded(old, text));
            return edit.target().id();
        }
        Row edge = Row.EMPTY.with(GraphRows.TARGET, target);
        for (String column : INHERITED) {
            edge = edge.withColumnOf(old, column);
        }
        Instant change = Objects.requireNonNullElse(edit.asOf(), summaries.now());
        retire(id, old, change);
        return insert(edge.with("valid_at", Properties.time(change), Properties.TIME), text);
    }

    private void retire(RowId id, Row old, Instant end) {
        if (!invalidating) {
            rows().write(id, null);
        } else if (!Edge.hasEnded(old, summaries.now())) {
            rows().write(
                            id,
                            old.with("invalid_at", Properties.time(end), Properties.TIME)
                                    .with("expired_at", Properties.time(summaries.now()), Properties.TIME));
        }
    }

    /** A fact stopped being true when its successor began. */
    private Instant endOf(Edit edit) {
        return Optional.ofNullable(edit.replacedBy())
                .flatMap(uuid -> rows().read(RowId.of(GraphRows.EDGE, uuid)))
                .flatMap(next -> Properties.instant(next, "valid_at").or(() -> Properties.instant(next, "created_at")))
                .filter(start -> start.isBefore(summaries.now()))
                .orElse(summaries.now());
    }

    /** The entity that the edge points at, unless the new words have dropped its name for another's. */
    private String targetFor(Row old, String text, @Nullable String newValue) {
        String target = old.get(GraphRows.TARGET).orElseThrow();
        String fact = old.get("fact").orElse("");
        String name = summaries.nameOf(target);
        if (!Summary.names(fact, name) || Summary.names(text, name)) {
            return target;
        }
        String group = old.get("group_id").orElse("");
        return namedIn(text, group).stream()
                .filter(entity -> !Summary.names(fact, entity.name()))
                .map(Entity::uuid)
                .findFirst()
                .orElseGet(() -> newValue == null ? target : create(newValue, group));
    }

    private String add(Memory draft, String text) {
        String group = draft.scope().equals(Memory.DEFAULT_SCOPE)
                        && namedIn(text, draft.scope()).isEmpty()
                ? ""
                : draft.scope();
        List<Entity> ends = namedIn(text, group);
        if (ends.isEmpty()) {
            throw new GhostlightException(Message.of("graphiti.noEntity", text));
        }
        Instant since = draft.time() == null ? summaries.now() : draft.time().instant();
        return insert(
                Row.EMPTY
                        .with(GraphRows.SOURCE, ends.get(0).uuid())
                        .with(GraphRows.TARGET, ends.get(ends.size() - 1).uuid())
                        .with("group_id", group)
                        .with("name", GraphRows.EDGE)
                        .with("valid_at", Properties.time(since), Properties.TIME),
                text);
    }

    /** In the order in which the text names them. */
    private List<Entity> namedIn(String text, String group) {
        return summaries
                .cypher()
                .query(
                        "MATCH (n:Entity {group_id: $group}) WHERE n.name <> '' AND toLower($text) CONTAINS toLower(n.name)"
                                + " RETURN n.uuid, n.name ORDER BY size(split(toLower($text), toLower(n.name))[0]), size(n.name) DESC, n.uuid",
                        Map.of("group", group, "text", text),
                        row -> new Entity(row.get(0).asString(), row.get(1).asString()))
                .stream()
                .filter(entity -> Summary.names(text, entity.name()))
                .toList();
    }

    private String create(String name, String group) {
        String uuid = UUID.randomUUID().toString();
        rows().write(
                        RowId.of(GraphRows.ENTITY, uuid),
                        created(Row.EMPTY, uuid)
                                .with("name", name)
                                .with("group_id", group)
                                .with("summary", "")
                                .with("name_embedding", vectorOf(name), Properties.VECTOR));
        return uuid;
    }

    private String insert(Row edge, String text) {
        String uuid = UUID.randomUUID().toString();
        rows().write(
                        RowId.of(GraphRows.EDGE, uuid),
                        worded(created(edge, uuid), text).with("episodes", "[]", Properties.TEXTS));
        return uuid;
    }

    private Row created(Row row, String uuid) {
        return row.with("uuid", uuid).with("created_at", Properties.time(summaries.now()), Properties.TIME);
    }

    private Row worded(Row edge, String text) {
        return edge.with("fact", text).with("fact_embedding", vectorOf(text), Properties.VECTOR);
    }

    private String vectorOf(String text) {
        return Properties.vector(embedder.vectorOf(text.replace('\n', ' ')));
    }

    private Rows rows() {
        return summaries.rows();
    }
}
