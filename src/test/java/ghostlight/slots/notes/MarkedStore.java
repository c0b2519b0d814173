package ghostlight.slots.notes;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Relation;
import ghostlight.slots.Inference;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A small store written in one text, whose lines are marked with what the engine must say of them. */
record MarkedStore(String name, Map<String, List<String>> files) {
    static final Instant NOW = Instant.parse("2031-04-01T00:00:00Z");
    private static final String MARK = " <<< ";
    /** Followed by a number, it stands for so many unrelated lines. */
    private static final String FILLER = "+++ ";

    static List<String> linesOf(String resource) throws IOException {
        try (InputStream in = MarkedStore.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .dropWhile(line -> line.startsWith("#"))
                    .toList();
        }
    }

    static List<MarkedStore> allIn(String resource) throws IOException {
        return parse(linesOf(resource));
    }

    static List<MarkedStore> parse(List<String> lines) {
        List<MarkedStore> stores = new ArrayList<>();
        List<String> file = new ArrayList<>();
        for (String line : lines) {
            if (line.startsWith("=== ")) {
                stores.add(new MarkedStore(line.substring(4), new LinkedHashMap<>()));
            } else if (line.startsWith("--- ")) {
                file = new ArrayList<>();
                stores.get(stores.size() - 1).files().put(line.substring(4), file);
            } else if (line.startsWith(FILLER)) {
                file.addAll(filler(Integer.parseInt(line.substring(FILLER.length()))));
            } else {
                file.add(line);
            }
        }
        return stores;
    }

    /** Returns the path to open. */
    Path writeTo(Path folder) throws IOException {
        for (Map.Entry<String, List<String>> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(
                    path,
                    file.getValue().stream()
                            .map(line -> line.split(MARK, -1)[0])
                            .toList());
        }
        return files.containsKey("memories.jsonl") ? folder.resolve("memories.jsonl") : folder;
    }

    /** The marks, by place. */
    Map<String, String> expected() {
        Map<String, String> marks = new TreeMap<>();
        files.forEach((file, lines) -> {
            for (int i = 0; i < lines.size(); i++) {
                if (lines.get(i).contains(MARK)) {
                    marks.put(file + ":" + (i + 1), lines.get(i).split(MARK, -1)[1]);
                }
            }
        });
        return marks;
    }

    /** What the engine says of each standing line, in the words of the marks. */
    static Map<String, String> verdicts(List<Memory> memories, Inference inference) {
        Map<String, String> byId = new HashMap<>();
        inference.lapses().forEach(lapse -> byId.put(lapse.memoryId(), "expired"));
        for (Link link : inference.links()) {
            if (link.relation() == Relation.CONFLICTS) {
                byId.put(link.older().memoryId(), "conflict");
                byId.put(link.newer().memoryId(), "conflict");
            } else if (link.relation() == Relation.SUPERSEDES) {
                byId.put(
                        link.older().memoryId(),
                        link.rewording() == null
                                ? "superseded " + link.newer().value()
                                : "reworded " + link.rewording());
            }
        }
        Map<String, String> verdicts = new TreeMap<>();
        memories.stream()
                .filter(memory -> memory.standing().readAsCurrent() && byId.containsKey(memory.id()))
                .forEach(memory -> verdicts.put(memory.place().toString(), byId.get(memory.id())));
        return verdicts;
    }

    @Override
    public String toString() {
        return name;
    }

    static List<String> filler(int lines) {
        return IntStream.range(0, lines)
                .mapToObj(line -> "- A bed of herb" + line + " by the wall")
                .toList();
    }
}
