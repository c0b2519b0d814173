package ghostlight.app;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.language.Masking;
import ghostlight.language.Terms;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import ghostlight.workspace.Documents;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds suggestions by id. It keeps what the last audit offered, to show both versions if the agent has since changed a memory. */
public final class Offers {
    private static final String KIND = "offers-v1";
    private static final String NAME = "latest";
    private static final Pattern SUGGESTION_ID = Pattern.compile("s[0-9a-f]{12}");
    private static final double LEAST_OVERLAP = 0.3;

    private final Documents documents;
    private final ObjectMapper mapper = new ObjectMapper();

    Offers(Documents documents) {
        this.documents = documents;
    }

    public void keep(Audit audit) {
        ObjectNode offers = mapper.createObjectNode();
        offeredBy(audit).forEach((id, suggestion) -> {
            ArrayNode targets = offers.putArray(id);
            suggestion.edits().stream()
                    .map(Edit::target)
                    .forEach(memory -> targets.addObject()
                            .put("memory", memory.id())
                            .put("file", memory.place().file())
                            .put("line", memory.place().line())
                            .put("text", Masking.of(memory)));
        });
        documents.put(KIND, Map.of(NAME, offers.toString()));
    }

    /**
     * The suggestions with those ids.
     *
     * @throws ConflictException if the store no longer gives rise to one of them
     */
    public List<Suggestion> find(Audit audit, List<String> ids) {
        Map<String, Suggestion> offered = offeredBy(audit);
        List<String> missing =
                ids.stream().filter(id -> !offered.containsKey(id)).toList();
        if (missing.isEmpty()) {
            return ids.stream().map(offered::get).toList();
        }
        JsonNode earlier = earlierOffers();
        for (String id : missing) {
            // A well-formed id may come from an audit with another workspace, so it counts as a conflict too.
            if (!SUGGESTION_ID.matcher(id).matches()) {
                throw new GhostlightException(Message.of("app.noSuchSuggestion", id));
            }
        }
        List<ConflictException.Versions> versions = new ArrayList<>();
        missing.forEach(id -> earlier.path(id)
                .forEach(target -> changedSince(target, audit.analysis()).ifPresent(versions::add)));
        throw new ConflictException(Message.of("app.suggestionGone", String.join(", ", missing)), versions);
    }

    private static Map<String, Suggestion> offeredBy(Audit audit) {
        Map<String, Suggestion> offered = new LinkedHashMap<>();
        audit.findings().stream()
                .map(Finding::suggestion)
                .filter(Objects::nonNull)
                .forEach(suggestion -> offered.putIfAbsent(suggestion.id(), suggestion));
        return offered;
    }

    private JsonNode earlierOffers() {
        try {
            return mapper.readTree(documents.all(KIND).getOrDefault(NAME, "{}"));
        } catch (JsonProcessingException e) {
            return mapper.createObjectNode();
        }
    }

    private static Optional<ConflictException.Versions> changedSince(JsonNode target, Analysis analysis) {
        String reviewed = target.path("text").asText();
        Place place = new Place(
                target.path("file").asText(),
                target.path("line").asInt(),
                target.path("line").asInt());
        Set<String> words = Terms.stems(reviewed);
        String now = analysis.findMemory(target.path("memory").asText())
                .filter(memory -> memory.standing() != Standing.RETIRED)
                .or(() -> analysis.memories().stream()
                        .filter(memory -> memory.standing() != Standing.RETIRED
                                && memory.form() != Form.RECORD
                                && memory.place().file().equals(place.file())
                                && overlap(words, memory) >= LEAST_OVERLAP)
                        .max(Comparator.comparingDouble((Memory memory) -> overlap(words, memory))
                                .thenComparing(
                                        memory -> -Math.abs(memory.place().line() - place.line()))))
                .map(Masking::of)
                .orElse(null);
        return reviewed.equals(now)
                ? Optional.empty()
                : Optional.of(new ConflictException.Versions(place, reviewed, now));
    }

    private static double overlap(Set<String> words, Memory memory) {
        return (double) Terms.stems(memory.text()).stream()
                        .filter(words::contains)
                        .count()
                / Math.max(1, words.size());
    }
}
