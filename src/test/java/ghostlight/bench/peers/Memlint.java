package ghostlight.bench.peers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** memlint reads a JSON list of dated facts, and grades each as fresh, aging, stale or expired. */
final class Memlint {
    private Memlint() {}

    static Job prepare(Store store, List<Memory> memories, Path scratch, Sandbox sandbox) throws IOException {
        ObjectMapper json = new ObjectMapper();
        ArrayNode facts = json.createArrayNode();
        for (Memory memory : memories) {
            String id = String.valueOf(facts.size());
            facts.addObject()
                    .put("id", id)
                    .put("content", memory.text())
                    .put("created_at", store.asOldToday(memory.time()).toString());
        }
        json.writeValue(scratch.resolve("facts.json").toFile(), facts);
        return new Job(
                sandbox.command(scratch, "memlint", "check", "facts.json", "--json"),
                report -> flagsOf(report, memories));
    }

    private static List<Flag> flagsOf(JsonNode report, List<Memory> memories) {
        return report.required("results")
                .valueStream()
                .filter(fact -> !levelOf(fact).equals("fresh"))
                .map(fact -> new Flag(
                        levelOf(fact).equals("aging") ? Flag.Kind.OTHER : Flag.Kind.STALE,
                        List.of(memories.get(fact.required("fact_id").asInt()).lines())))
                .toList();
    }

    private static String levelOf(JsonNode fact) {
        return fact.required("staleness_level").asText();
    }
}
