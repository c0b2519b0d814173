package ghostlight.store.graphiti;

import ghostlight.model.Conversation;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.store.StoreFiles;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.DraftRows;
import ghostlight.store.database.Login;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.database.Rows;
import ghostlight.store.database.Sample;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Value;

/** Graphiti's graph on Neo4j. A memory is one edge between two entities. */
final class GraphitiStore implements DatabaseStore {
    private static final int MAX_EDGES = 1_000_000;

    private final StoreInfo info;
    private final Bolt bolt;
    /** Graphiti's default search returns invalidated edges, so they are removed unless the user's searches filter them. */
    private final boolean invalidating;

    private volatile List<Conversation> conversations = List.of();

    GraphitiStore(Login login, Path folder) {
        String retire = login.address().option("retire");
        if (!Set.of("", "remove", "invalidate").contains(retire)) {
            throw new GhostlightException(Message.of("graphiti.badRetire"));
        }
        info = new StoreInfo("graphiti", Message.of("graphiti.kind"), folder, login.address());
        invalidating = retire.equals("invalidate");
        bolt = new Bolt(login);
    }

    @Override
    public StoreInfo info() {
        return info;
    }

    @Override
    public Contents read(Progress progress) {
        progress.report(Message.of("store.reading", info.address()), -1);
        try (Bolt.Cypher cypher = bolt.begin(false)) {
            if (cypher.query(
                                    "MATCH ()-[e:RELATES_TO]->() RETURN count(e)",
                                    Map.of(),
                                    row -> row.get(0).asLong())
                            .get(0)
                    > MAX_EDGES) {
                throw new GhostlightException(Message.of("store.tooManyRows", info.address(), MAX_EDGES));
            }
            List<Edge> edges = cypher.query(Edge.QUERY, Map.of("limit", MAX_EDGES), Edge::of);
            Set<String> uuids = new HashSet<>();
            List<Edge> sound = edges.stream()
                    .filter(edge -> !edge.fact().isEmpty() && uuids.add(edge.uuid()))
                    .toList();
            Contents contents = new Contents(
                    EdgeMemories.of(sound, invalidating ? inSummaries(cypher) : edge -> true, Instant.now()),
                    sound.size() == edges.size()
                            ? List.of()
                            : List.of(Message.of("graphiti.unreadEdges", edges.size() - sound.size())));
            StoreFiles.requireMemories(contents, info.location(), Message.of("store.empty", info.address()));
            conversations = Episodes.read(cypher);
            return contents;
        }
    }

    @Override
    public List<Conversation> conversations() {
        return conversations;
    }

    @Override
    public RowTransaction begin(boolean writing) {
        return new GraphTransaction(new GraphRows(bolt.begin(writing), writing), invalidating, notice -> {});
    }

    @Override
    public boolean needsVector(Edit edit) {
        return edit.action() == Edit.Action.REWRITE || edit.action() == Edit.Action.ADD;
    }

    @Override
    public List<Sample> samples() {
        try (Bolt.Cypher cypher = bolt.begin(false)) {
            return cypher.query(
                    "MATCH ()-[e:RELATES_TO]->() WHERE e.fact IS NOT NULL AND e.fact_embedding IS NOT NULL RETURN e.fact, e.fact_embedding LIMIT $limit",
                    Map.of("limit", Sample.WANTED),
                    row -> new Sample(
                            row.get(0).asString().replace('\n', ' '),
                            floats(row.get(1).asList(Value::asDouble))));
        }
    }

    /** Graphiti writes to an entity whenever it is mentioned, which is no reason to refuse an undo. */
    @Override
    public Optional<RowChange> revert(RowChange made, @Nullable Row now) {
        return made.revertOn(now).or(() -> switch (made.row().table()) {
            case GraphRows.ENTITY -> Optional.of(new RowChange(made.row(), now, null));
            case GraphRows.SUMMARY ->
                Optional.ofNullable(now)
                        .map(row -> new RowChange(
                                made.row(),
                                row,
                                row.with(
                                        "summary",
                                        summaryIn(row)
                                                .reverted(summaryIn(made.before()), summaryIn(made.after()))
                                                .text())));
            default -> Optional.empty();
        });
    }

    @Override
    public List<Message> beforeWriteBack(List<Edit> edits) {
        Set<Message> notices = new LinkedHashSet<>();
        if (edits.stream().anyMatch(edit -> edit.oldText() != null)) {
            notices.add(Message.of(invalidating ? "graphiti.before.invalidate" : "graphiti.before.remove"));
        }
        try (GraphTransaction transaction =
                new GraphTransaction(new GraphRows(bolt.begin(false), false), invalidating, notices::add)) {
            Rows rehearsal = new DraftRows(transaction::read);
            edits.forEach(edit -> transaction.carryOut(edit, rehearsal, text -> new float[] {1}, Instant.now()));
        }
        return List.copyOf(notices);
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(Message.of("graphiti.after"));
    }

    @Override
    public void close() {
        bolt.close();
    }

    private static Predicate<Edge> inSummaries(Bolt.Cypher cypher) {
        Map<String, Summary> summaries = new HashMap<>();
        cypher.query(
                        "MATCH (n:Entity)-[e:RELATES_TO]-() WHERE e.invalid_at IS NOT NULL RETURN DISTINCT n.uuid, n.summary",
                        Map.of(),
                        row -> Map.entry(
                                row.get(0).asString(""), new Summary(row.get(1).asString(""))))
                .forEach(entity -> summaries.put(entity.getKey(), entity.getValue()));
        return edge -> Stream.of(edge.source(), edge.target())
                .map(summaries::get)
                .anyMatch(summary -> summary != null && summary.says(edge.fact()));
    }

    private static Summary summaryIn(@Nullable Row row) {
        return new Summary(row == null ? "" : row.get("summary").orElse(""));
    }

    private static float[] floats(List<Double> numbers) {
        float[] vector = new float[numbers.size()];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = numbers.get(i).floatValue();
        }
        return vector;
    }
}
