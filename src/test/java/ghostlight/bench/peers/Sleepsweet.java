package ghostlight.bench.peers;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** sleepsweet reads the Markdown files of a Claude Code memory folder, and dates each by its last change. */
final class Sleepsweet {
    private static final Pattern SOURCE = Pattern.compile(".*/([^/]+):L(\\d+)-L(\\d+)");

    private final Store store;
    private final Path folder;
    /** For each file that it was given, where a stretch of its lines is in the store. */
    private final Map<String, BiFunction<Integer, Integer, Lines>> origins = new HashMap<>();

    private Sleepsweet(Store store, Path folder) {
        this.store = store;
        this.folder = folder;
    }

    static Job prepare(Store store, List<Memory> memories, Path scratch, Sandbox sandbox) throws IOException {
        Path folder = scratch.resolve(".claude/projects/" + Sandbox.HOME.replace('/', '-') + "/memory");
        Sleepsweet peer = new Sleepsweet(store, Files.createDirectories(folder));
        if (Files.isDirectory(store.path())) {
            peer.copyFiles(memories);
        } else {
            peer.writeDailyNotes(memories);
        }
        return new Job(sandbox.command(scratch, "sleepsweet", "run", "--local", "--json"), peer::flagsOf);
    }

    private void copyFiles(List<Memory> memories) throws IOException {
        for (List<Memory> inFile : memories.stream()
                .collect(Collectors.groupingBy(memory -> memory.lines().file()))
                .values()) {
            String file = inFile.get(0).lines().file();
            String name = file.replace('/', '+');
            // Real stores have bytes that are not UTF-8, which readString refuses.
            write(name, new String(Files.readAllBytes(store.path().resolve(file)), StandardCharsets.UTF_8), inFile);
            origins.put(name, (first, last) -> new Lines(file, first, last));
        }
    }

    private void writeDailyNotes(List<Memory> memories) throws IOException {
        for (List<Memory> day : memories.stream()
                .collect(Collectors.groupingBy(memory -> memory.time().truncatedTo(ChronoUnit.DAYS)))
                .values()) {
            String name = day.get(0).time().getEpochSecond() + ".md";
            String items = day.stream()
                    .map(memory -> "- " + memory.text().replaceAll("\\R", " ") + "\n")
                    .collect(Collectors.joining());
            write(name, items, day);
            origins.put(name, (first, last) -> day.get(first - 1).lines());
        }
    }

    private void write(String name, String text, List<Memory> memories) throws IOException {
        Instant changed = Collections.max(memories.stream().map(Memory::time).toList());
        Files.setLastModifiedTime(
                Files.writeString(folder.resolve(name), text), FileTime.from(store.asOldToday(changed)));
    }

    private List<Flag> flagsOf(JsonNode report) {
        return report.required("findings")
                .valueStream()
                .map(finding -> new Flag(
                        kindOf(finding.required("category").asText()),
                        finding.required("records")
                                .valueStream()
                                .map(this::linesOf)
                                .toList()))
                .toList();
    }

    private static Flag.Kind kindOf(String category) {
        return switch (category) {
            case "stale" -> Flag.Kind.STALE;
            // With no language model, a conflict can only show as a pair that is nearly the same.
            case "conflicting_facts", "possible_duplicate", "semantic_duplicate" -> Flag.Kind.ONE_IS_STALE;
            default -> Flag.Kind.OTHER;
        };
    }

    private Lines linesOf(JsonNode record) {
        Matcher source = SOURCE.matcher(record.required("source_ref").asText());
        if (!source.matches()) {
            throw new IllegalStateException("Unknown form of source_ref: " + record.path("source_ref"));
        }
        return origins.get(source.group(1)).apply(Integer.valueOf(source.group(2)), Integer.valueOf(source.group(3)));
    }
}
