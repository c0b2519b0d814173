package ghostlight.bench.peers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the labelled stores in a folder, in the three layouts that docs/peers.md describes. */
final class LabelledStores {
    private static final ObjectMapper JSON = new ObjectMapper();

    private LabelledStores() {}

    static List<Store> in(Path folder) throws IOException {
        List<Store> stores = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString();
                if (Files.exists(entry.resolve("gold.json"))) {
                    stores.add(markdown(entry.resolve("store"), read(entry.resolve("gold.json"))));
                } else if (name.endsWith(".gold.json")) {
                    stores.add(ledger(folder.resolve(name.replace(".gold.json", ".jsonl")), read(entry)));
                } else if (name.equals("labels.json")) {
                    read(entry).forEach(labels -> stores.add(markdown(cloneIn(folder, labels), labels)));
                }
            }
        }
        if (stores.isEmpty()) {
            throw new IOException(folder + " holds no labelled store; see docs/peers.md");
        }
        return stores;
    }

    private static Path cloneIn(Path folder, JsonNode labels) {
        return folder.resolve("stores")
                .resolve(labels.path("repository").asText().replace('/', '+'))
                .resolve(labels.path("root").asText());
    }

    private static Store markdown(Path store, JsonNode labels) {
        Set<String> judged =
                labels.path("judged").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
        return new Store(
                store,
                Instant.parse(labels.path("now").asText()),
                new Labels(linesOf(labels.path("stale")), linesOf(labels.path("arguable")), judged));
    }

    private static Set<Lines> linesOf(JsonNode places) {
        return places.valueStream()
                .map(place -> Lines.one(
                        place.path("file").asText(), place.path("line").asInt()))
                .collect(Collectors.toSet());
    }

    private static Store ledger(Path file, JsonNode labels) throws IOException {
        Set<String> replaced = labels.path("supersedes")
                .valueStream()
                .map(pair -> pair.path(1).asText())
                .collect(Collectors.toSet());
        Set<Lines> stale = new HashSet<>();
        List<Instant> times = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            JsonNode memory = JSON.readTree(line);
            times.add(Instant.parse(memory.path("time").asText()));
            if (replaced.contains(memory.path("id").asText())) {
                stale.add(Lines.one(file.getFileName().toString(), times.size()));
            }
        }
        return new Store(file, Collections.max(times), new Labels(stale, Set.of(), Set.of()));
    }

    private static JsonNode read(Path file) throws IOException {
        return JSON.readTree(file.toFile());
    }
}
