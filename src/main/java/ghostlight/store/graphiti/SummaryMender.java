package ghostlight.store.graphiti;

import ghostlight.model.Message;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.Rows;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes a fact out of the summaries of its two entities, once its edge has been changed in {@code rows}. */
record SummaryMender(Bolt.Cypher cypher, Rows rows, Instant now, Consumer<Message> notices) {
    private record Neighbour(String edge, String fact, String name) {}

    /** @param newFact empty if the fact is retired */
    void mend(Row edge, String newFact) {
        String source = edge.get(GraphRows.SOURCE).orElseThrow();
        String target = edge.get(GraphRows.TARGET).orElseThrow();
        String fact = edge.get("fact").orElse("").strip();
        mend(source, nameOf(target), fact, newFact);
        mend(
                target,
                nameOf(source),
                fact,
                Summary.names(fact, nameOf(target)) && !Summary.names(newFact, nameOf(target)) ? "" : newFact);
    }

    String nameOf(String entity) {
        return cypher
                .query(
                        "MATCH (n:Entity {uuid: $uuid}) RETURN n.name",
                        Map.of("uuid", entity),
                        row -> row.get(0).asString(""))
                .stream()
                .findFirst()
                .orElse("");
    }

    private void mend(String entity, String otherEnd, String fact, String newFact) {
        RowId id = RowId.of(GraphRows.SUMMARY, entity);
        Summary before =
                new Summary(rows.read(id).flatMap(row -> row.get("summary")).orElse(""));
        List<Neighbour> neighbours = cypher.query(
                "MATCH (:Entity {uuid: $uuid})-[e:RELATES_TO]-(n:Entity) RETURN e.uuid, e.fact, n.name",
                Map.of("uuid", entity),
                row -> new Neighbour(
                        row.get(0).asString(""),
                        row.get(1).asString("").strip(),
                        row.get(2).asString("")));
        if (before.text().isEmpty()
                || standing(neighbours, neighbour -> neighbour.fact().equals(fact))
                        .anyMatch(fact::equals)) {
            return;
        }
        Summary after = before.replace(fact, before.says(newFact) && !newFact.isEmpty() ? "" : newFact);
        if (!Summary.names(newFact, otherEnd)
                && !anyStands(neighbours, neighbour -> neighbour.name().equals(otherEnd))) {
            after = withoutRewordings(after, entity, otherEnd, neighbours);
        }
        if (!after.equals(before)) {
            rows.write(id, Row.EMPTY.with("summary", after.text()));
        }
    }

    /** Nothing joins the two entities any more, so a sentence about the other is the old fact in a model's words. */
    private Summary withoutRewordings(Summary summary, String entity, String otherEnd, List<Neighbour> neighbours) {
        Summary result = summary;
        for (String sentence : summary.sentences()) {
            boolean isAnotherFact =
                    neighbours.stream().anyMatch(neighbour -> new Summary(sentence).says(neighbour.fact()));
            if (!isAnotherFact && Summary.names(sentence, otherEnd)) {
                boolean saysMore = anyStands(neighbours, neighbour -> Summary.names(sentence, neighbour.name()));
                notices.accept(Message.of(
                        saysMore ? "graphiti.summaryKeeps" : "graphiti.summaryLoses", nameOf(entity), sentence));
                result = saysMore ? result : result.replace(sentence, "");
            }
        }
        return result;
    }

    private boolean anyStands(List<Neighbour> neighbours, Predicate<Neighbour> which) {
        return standing(neighbours, which).findAny().isPresent();
    }

    /** Their facts as the edits so far have left them, which in a rehearsal the database does not know. */
    private Stream<String> standing(List<Neighbour> neighbours, Predicate<Neighbour> which) {
        return neighbours.stream()
                .filter(which)
                .flatMap(neighbour -> rows.read(RowId.of(GraphRows.EDGE, neighbour.edge())).stream())
                .filter(edge -> !Edge.hasEnded(edge, now))
                .map(edge -> edge.get("fact").orElse("").strip());
    }
}
