package ghostlight.slots.notes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.store.Stores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Markdown store with the lines that its labels call stale or arguable. */
record LabelledStore(
        String name, Instant now, List<Memory> memories, Set<String> judged, Set<String> stale, Set<String> arguable) {
    private static final int MOST_LINES = 6;

    /** A folder of cases, each with {@code gold.json} and {@code store}; or one with {@code labels.json} and {@code stores}. */
    static List<LabelledStore> allIn(Path folder) throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<LabelledStore> stores = new ArrayList<>();
        if (Files.exists(folder.resolve("labels.json"))) {
            for (JsonNode labels : json.readTree(folder.resolve("labels.json").toFile())) {
                String name = labels.get("repository").asText().replace('/', '+');
                stores.add(read(
                        name,
                        folder.resolve("stores")
                                .resolve(name)
                                .resolve(labels.get("root").asText()),
                        labels));
            }
            return stores;
        }
        try (Stream<Path> cases = Files.list(folder)) {
            for (Path one : cases.filter(Files::isDirectory).sorted().toList()) {
                stores.add(read(
                        one.getFileName().toString(),
                        one.resolve("store"),
                        json.readTree(one.resolve("gold.json").toFile())));
            }
        }
        return stores;
    }

    private static LabelledStore read(String name, Path store, JsonNode labels) {
        Set<String> judged = new HashSet<>();
        labels.path("judged").forEach(file -> judged.add(file.asText()));
        return new LabelledStore(
                name,
                Instant.parse(labels.get("now").asText()),
                Stores.open(store).read(Progress.NONE).memories(),
                judged,
                places(labels.get("stale")),
                places(labels.get("arguable")));
    }

    private static Set<String> places(JsonNode labels) {
        Set<String> places = new TreeSet<>();
        labels.forEach(label ->
                places.add(label.get("file").asText() + ":" + label.get("line").asInt()));
        return places;
    }

    boolean judges(Memory memory) {
        return memory.standing().readAsCurrent()
                && (judged.isEmpty() || judged.contains(memory.place().file()));
    }

    List<String> staleLinesOf(Memory memory) {
        return linesOf(memory).filter(stale::contains).toList();
    }

    boolean isArguable(Memory memory) {
        return staleLinesOf(memory).isEmpty() && linesOf(memory).anyMatch(arguable::contains);
    }

    private static Stream<String> linesOf(Memory memory) {
        Place place = memory.place();
        return IntStream.rangeClosed(place.line(), place.lastLine())
                .limit(MOST_LINES)
                .mapToObj(line -> place.file() + ":" + line);
    }
}
