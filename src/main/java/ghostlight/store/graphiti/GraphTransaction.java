package ghostlight.store.graphiti;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.database.Rows;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One transaction on Graphiti's graph. {@code notices} hears what a person should know about the summaries. */
record GraphTransaction(GraphRows graph, boolean invalidating, Consumer<Message> notices) implements RowTransaction {
    /** An edge that has ended counts only for a memory that was reviewed as such, and while the agent still reads it. */
    @Override
    public Optional<String> textOf(Memory memory) {
        boolean reviewedAsEnded =
                memory.declared().superseded() && memory.standing().readAsCurrent();
        return read(RowId.of(GraphRows.EDGE, memory.id()))
                .filter(edge -> !Edge.hasEnded(edge, Instant.now())
                        || (reviewedAsEnded && (!invalidating || isInASummary(edge))))
                .flatMap(edge -> edge.get("fact"))
                .map(String::strip);
    }

    private boolean isInASummary(Row edge) {
        return Stream.of(GraphRows.SOURCE, GraphRows.TARGET)
                .flatMap(end -> read(RowId.of(GraphRows.SUMMARY, edge.get(end).orElseThrow())).stream())
                .anyMatch(row -> new Summary(row.get("summary").orElse(""))
                        .says(edge.get("fact").orElse("")));
    }

    @Override
    public String carryOut(Edit edit, Rows rows, Embedder embedder, Instant now) {
        return new EdgeEdits(new SummaryMender(graph.cypher(), rows, now, notices), embedder, invalidating)
                .carryOut(edit);
    }

    @Override
    public Optional<Row> read(RowId id) {
        return graph.read(id);
    }

    @Override
    public void write(RowId id, @Nullable Row row) {
        graph.write(id, row);
    }

    @Override
    public void commit() {
        graph.cypher().commit();
    }

    @Override
    public void close() {
        graph.cypher().close();
    }
}
