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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A Markdown store with the lines that its labels call stale or arguable.
 *
 * @param evidence for a stale line, the line that shows it, where the labels say
 */
public record LabelledStore(
        String name,
        Instant now,
        List<Memory> memories,
        Set<String> judged,
        Set<String> stale,
        Set<String> arguable,
        Map<String, String> evidence) {
    private static final int MOST_LINES = 6;
    private static final String STALE_BY = "stale by ";
    /** An arguable line is worth a question, though less than a stale one. */
    private static final double ARGUABLE = 0.2;
    /** A store with more stale lines than this counts for less per line, so that it cannot set the weights alone. */
    private static final double TYPICAL_STALE = 8;
    /** Invented stores are far richer in stale lines than real ones, and count for less. */
    private static final double INVENTED = 0.3;

    /**
     * A file of {@linkplain MarkedStore marked stores}; a folder of cases, each with {@code gold.json} and {@code store}; or one with
     * {@code labels.json} and {@code stores}.
     */
    public static List<LabelledStore> allIn(Path path) throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<LabelledStore> stores = new ArrayList<>();
        if (Files.isRegularFile(path)) {
            for (MarkedStore marked : MarkedStore.parse(Files.readAllLines(path))) {
                stores.add(of(marked, Files.createTempDirectory("labelled")));
            }
        } else if (Files.exists(path.resolve("labels.json"))) {
            for (JsonNode labels : json.readTree(path.resolve("labels.json").toFile())) {
                String name = labels.get("repository").asText().replace('/', '+');
                stores.add(read(
                        name,
                        path.resolve("stores")
                                .resolve(name)
                                .resolve(labels.get("root").asText()),
                        labels));
            }
        } else {
            try (Stream<Path> cases = Files.list(path)) {
                for (Path one : cases.filter(Files::isDirectory).sorted().toList()) {
                    stores.add(read(
                            one.getFileName().toString(),
                            one.resolve("store"),
                            json.readTree(one.resolve("gold.json").toFile())));
                }
            }
        }
        return stores;
    }

    /** "stale by WORDS" names the evidence by words that only it has. Any other mark but "arguable" means stale. */
    static LabelledStore of(MarkedStore marked, Path folder) throws IOException {
        List<Memory> memories =
                Stores.open(marked.writeTo(folder)).read(Progress.NONE).memories();
        Set<String> stale = new TreeSet<>();
        Set<String> arguable = new TreeSet<>();
        Map<String, String> evidence = new HashMap<>();
        marked.expected().forEach((place, mark) -> {
            (mark.equals("arguable") ? arguable : stale).add(place);
            if (mark.startsWith(STALE_BY)) {
                evidence.put(
                        place,
                        memories.stream()
                                .filter(memory -> memory.text().contains(mark.substring(STALE_BY.length()))
                                        && linesOf(memory).noneMatch(place::equals))
                                .reduce((first, second) -> second)
                                .orElseThrow(() -> new IllegalArgumentException(marked.name() + ": " + mark))
                                .place()
                                .toString());
            }
        });
        return new LabelledStore(marked.name(), MarkedStore.NOW, memories, Set.of(), stale, arguable, evidence);
    }

    private static LabelledStore read(String name, Path store, JsonNode labels) {
        Set<String> judged = new HashSet<>();
        labels.path("judged").forEach(file -> judged.add(file.asText()));
        Map<String, String> evidence = new HashMap<>();
        for (JsonNode label : labels.get("stale")) {
            if (label.hasNonNull("evidence")) {
                evidence.put(placeOf(label), placeOf(label.get("evidence")));
            }
        }
        return new LabelledStore(
                name,
                Instant.parse(labels.get("now").asText()),
                Stores.open(store).read(Progress.NONE).memories(),
                judged,
                places(labels.get("stale")),
                places(labels.get("arguable")),
                evidence);
    }

    private static Set<String> places(JsonNode labels) {
        Set<String> places = new TreeSet<>();
        labels.forEach(label -> places.add(placeOf(label)));
        return places;
    }

    private static String placeOf(JsonNode label) {
        return label.get("file").asText() + ":" + label.get("line").asInt();
    }

    /** Only some of its files were labelled, from notes that were read in part. */
    public boolean isPartlyLabelled() {
        return !judged.isEmpty();
    }

    /** How much each of its lines counts in a fit of the doubts. */
    public double weight() {
        return Math.sqrt(TYPICAL_STALE / Math.max(TYPICAL_STALE, stale.size())) * (isPartlyLabelled() ? 1 : INVENTED);
    }

    /** From 0 to 1. */
    public double worthAsking(Memory memory) {
        return !staleLinesOf(memory).isEmpty() ? 1 : isArguable(memory) ? ARGUABLE : 0;
    }

    public boolean judges(Memory memory) {
        return memory.standing().readAsCurrent()
                && (judged.isEmpty() || judged.contains(memory.place().file()));
    }

    public List<String> staleLinesOf(Memory memory) {
        return linesOf(memory).filter(stale::contains).toList();
    }

    public boolean isStale(Memory memory) {
        return !staleLinesOf(memory).isEmpty();
    }

    public boolean isArguable(Memory memory) {
        return staleLinesOf(memory).isEmpty() && linesOf(memory).anyMatch(arguable::contains);
    }

    /** The labels name this evidence for the stale memory, or none. */
    public boolean accepts(Memory memory, Memory shown) {
        return staleLinesOf(memory).stream()
                .anyMatch(line -> !evidence.containsKey(line) || linesOf(shown).anyMatch(evidence.get(line)::equals));
    }

    private static Stream<String> linesOf(Memory memory) {
        Place place = memory.place();
        return IntStream.rangeClosed(place.line(), place.lastLine())
                .limit(MOST_LINES)
                .mapToObj(line -> place.file() + ":" + line);
    }
}
