package ghostlight.store.graphiti;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns edges into memories. Graphiti keeps no pointer from an invalidated edge to its successor, so that is found by their times. */
final class EdgeMemories {
    /** A second value of these does not end the first, whatever Graphiti's model thought. */
    private static final Pattern MANY_VALUED = Pattern.compile(
            "(?i)(?:^|_)(?:like|love|enjoy|speak|know|own|play|visit|allergic|friend|interested|skill|hobb|pet|child|sibling)");
    /** An edge that expired this soon after it was made came with its own end, as in "worked there until 2020". */
    private static final Duration ONE_INGESTION = Duration.ofMinutes(10);

    private record Start(String group, Instant time) {}

    private final Map<Start, List<Edge>> starting = new HashMap<>();
    private final Instant now;

    private EdgeMemories(List<Edge> edges, Instant now) {
        this.now = now;
        for (Edge edge : edges) {
            if (edge.valid() != null) {
                starting.computeIfAbsent(new Start(edge.group(), edge.valid()), start -> new ArrayList<>())
                        .add(edge);
            }
        }
    }

    /** @param stillRead whether the agent goes on reading an edge that has ended */
    static List<Memory> of(List<Edge> edges, Predicate<Edge> stillRead, Instant now) {
        EdgeMemories graph = new EdgeMemories(edges, now);
        Map<String, List<String>> predecessors = new HashMap<>();
        Set<String> replaced = new HashSet<>();
        for (Edge edge : edges) {
            graph.startingAtEndOf(edge)
                    .filter(next -> replaces(next, edge))
                    .findFirst()
                    .ifPresent(next -> {
                        predecessors
                                .computeIfAbsent(next.uuid(), uuid -> new ArrayList<>())
                                .add(edge.uuid());
                        replaced.add(edge.uuid());
                    });
        }
        List<Memory> memories = new ArrayList<>();
        for (Edge edge : edges) {
            // One that nothing is known to replace counts as retired, so that it is offered for reinstating and not for
            // removal.
            boolean read = !edge.hasEnded(now) || (replaced.contains(edge.uuid()) && stillRead.test(edge));
            int position = memories.size() + 1;
            memories.add(new Memory(
                    edge.uuid(),
                    edge.fact(),
                    edge.scope(),
                    Form.RECORD,
                    read ? Standing.STORED : Standing.RETIRED,
                    new Place(GraphRows.EDGE, position, position),
                    Context.NONE,
                    edge.valid() == null ? null : new Dated(edge.valid(), Dated.Basis.RECORD),
                    new Declared(
                            null,
                            null,
                            graph.wasInvalidated(edge),
                            predecessors.getOrDefault(edge.uuid(), List.of()),
                            null,
                            null,
                            edge.episode(),
                            null,
                            null)));
        }
        return memories;
    }

    private boolean wasInvalidated(Edge edge) {
        boolean later = edge.created() != null
                && edge.expired() != null
                && edge.expired().isAfter(edge.created().plus(ONE_INGESTION));
        return edge.hasEnded(now) && (later || startingAtEndOf(edge).findAny().isPresent());
    }

    private Stream<Edge> startingAtEndOf(Edge edge) {
        return edge.invalid() == null || !edge.hasEnded(now)
                ? Stream.empty()
                : starting.getOrDefault(new Start(edge.group(), edge.invalid()), List.of()).stream()
                        .filter(next -> !next.equals(edge));
    }

    private static boolean replaces(Edge next, Edge old) {
        boolean sameSource = next.source().equals(old.source());
        boolean sameTarget = next.target().equals(old.target());
        return (sameSource && sameTarget)
                || ((sameSource || sameTarget)
                        && next.predicate().equalsIgnoreCase(old.predicate())
                        && !MANY_VALUED.matcher(old.predicate()).find());
    }
}
