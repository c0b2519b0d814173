package ghostlight.bench.peers;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Our own jar, with the {@code builtin} engine and a new workspace. */
final class Ghostlight {
    private static final Set<String> STALE_RULES = Set.of("ghost-memory", "conflict", "misdated", "expired");

    private Ghostlight() {}

    static Job prepare(Store store, Path scratch) {
        return new Job(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Duser.home=" + scratch,
                        "-jar",
                        "target/ghostlight.jar",
                        "audit",
                        store.path().toString(),
                        "--format=json",
                        "--engine=builtin",
                        "--now=" + store.now(),
                        "--home=" + scratch),
                Ghostlight::flagsOf);
    }

    /** An undated memory counts as new. */
    static List<Memory> memoriesOf(JsonNode audit, Instant now) {
        return audit.path("memories")
                .valueStream()
                .filter(memory -> !memory.path("retired").asBoolean())
                .map(memory -> new Memory(
                        linesOf(memory),
                        memory.path("text").asText(),
                        Instant.parse(memory.path("time").asText(now.toString()))))
                .toList();
    }

    private static List<Flag> flagsOf(JsonNode audit) {
        Map<JsonNode, Lines> places = audit.path("memories")
                .valueStream()
                .collect(Collectors.toMap(memory -> memory.path("id"), Ghostlight::linesOf));
        return audit.path("findings")
                .valueStream()
                .map(finding -> new Flag(
                        kindOf(finding),
                        finding.path("memories").valueStream().map(places::get).toList()))
                .toList();
    }

    private static Flag.Kind kindOf(JsonNode finding) {
        String rule = finding.path("rule").asText();
        if (!STALE_RULES.contains(rule) || finding.path("severity").asText().equals("low")) {
            return Flag.Kind.OTHER;
        }
        return rule.equals("conflict") ? Flag.Kind.ONE_IS_STALE : Flag.Kind.STALE;
    }

    private static Lines linesOf(JsonNode memory) {
        return new Lines(
                memory.path("file").asText(),
                memory.path("line").asInt(),
                memory.path("lastLine").asInt());
    }
}
