package ghostlight.store.mcp;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.store.Plan;
import ghostlight.store.Sequence;
import ghostlight.store.Targets;
import ghostlight.store.Twins;
import ghostlight.store.json.JsonString;
import ghostlight.store.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns edits into splices of the MCP memory server's file. It never leaves a fact in the graph twice. */
final class GraphPlanner {
    private final String file;
    private final Graph graph;
    private final Sequence lines;
    /** Each entity's observations, by where the entity starts. */
    private final Map<Integer, Sequence> observations = new HashMap<>();

    private final List<Plan.Splice> splices = new ArrayList<>();
    /** The subject and text of every fact that will stand. */
    private final Set<List<String>> standing = new HashSet<>();

    private GraphPlanner(String file, Graph graph) {
        this.file = file;
        this.graph = graph;
        this.lines = new Sequence(file, graph.lines(), 0, "\n");
    }

    static List<Plan.Splice> plan(String file, Graph graph, List<Edit> edits) {
        GraphPlanner planner = new GraphPlanner(file, graph);
        Map<Integer, Edit> located = Targets.locate(edits, graph.memories(), new Twins(graph.memories()));
        IntStream.range(0, graph.facts().size())
                .filter(i -> !located.containsKey(i))
                .mapToObj(graph.facts()::get)
                .forEach(fact -> planner.standing.add(List.of(fact.subject(), fact.text())));
        located.forEach((position, edit) -> planner.change(graph.facts().get(position), edit));
        planner.add(Targets.drafts(edits));
        planner.observations.values().forEach(list -> planner.splices.addAll(list.splices()));
        planner.splices.addAll(planner.lines.splices());
        return planner.splices;
    }

    private void change(Graph.Fact fact, Edit edit) {
        String id = edit.target().id();
        String text = Objects.requireNonNullElse(edit.newText(), "").strip();
        if (!text.isEmpty() && standing.add(List.of(fact.subject(), text))) {
            String value =
                    fact.isRelation() ? objectOf(fact, text, edit.target().place()) : text;
            splices.add(new Plan.Splice(file, fact.value().span(), JsonString.quote(value), id));
        } else if (fact.isRelation()) {
            lines.remove(fact.line(), id);
        } else {
            observationsOf(fact.owner()).remove(fact.observation(), id);
        }
    }

    private String objectOf(Graph.Fact relation, String text, Place place) {
        if (!text.startsWith(relation.opening())) {
            throw new GhostlightException(Message.of(
                    "store.mcp.relation", file, place.line(), relation.opening().strip()));
        }
        String object = text.substring(relation.opening().length());
        JsonValue entity = graph.entities().get(Graph.words(object));
        return entity == null ? object : entity.get("name").text();
    }

    /** A new memory is an observation: of its own entity, of the first if it names none, or of a new one. */
    private void add(List<Memory> drafts) {
        Map<String, List<Memory>> homeless = new LinkedHashMap<>();
        for (Memory draft : drafts) {
            String subject = Stream.concat(draft.context().trail().stream(), graph.entities().keySet().stream())
                    .findFirst()
                    .orElse("User");
            JsonValue entity = graph.entities().get(subject);
            if (!standing.add(List.of(subject, draft.text()))) {
                continue;
            }
            if (entity == null) {
                homeless.computeIfAbsent(subject, name -> new ArrayList<>()).add(draft);
            } else {
                observationsOf(entity).append(JsonString.quote(draft.text()), draft.id());
            }
        }
        homeless.forEach((name, own) -> {
            String list =
                    own.stream().map(draft -> JsonString.quote(draft.text())).collect(Collectors.joining(","));
            lines.append(
                    "{\"type\":\"entity\",\"name\":" + JsonString.quote(name)
                            + ",\"entityType\":\"entity\",\"observations\":[" + list + "]}",
                    own.get(0).id());
        });
    }

    private Sequence observationsOf(JsonValue entity) {
        JsonValue list = entity.get("observations");
        return observations.computeIfAbsent(
                entity.span().start(),
                start -> new Sequence(
                        file,
                        list.items().stream().map(JsonValue::span).toList(),
                        list.span().start() + 1,
                        ","));
    }
}
