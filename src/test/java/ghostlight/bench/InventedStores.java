package ghostlight.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes stores of a given size for the benchmark. The same size always gives the same store. */
final class InventedStores {
    static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);
    static final int DAYS = 300;

    private static final int MEMORIES_PER_SUBJECT = 10;
    private static final int ITEMS_PER_SECTION = 9;

    private InventedStores() {}

    /** One scope. */
    static Path ledger(Path folder, int memories) throws IOException {
        InventedText text = new InventedText(memories / MEMORIES_PER_SUBJECT);
        ObjectMapper json = new ObjectMapper();
        List<String> lines = IntStream.range(0, memories)
                .mapToObj(i -> json.createObjectNode()
                        .put("id", "m" + i)
                        .put("text", text.sentence())
                        .put(
                                "time",
                                FIRST_DAY
                                        .atStartOfDay(ZoneOffset.UTC)
                                        .plusSeconds((long) i * DAYS * 86_400 / memories)
                                        .toInstant()
                                        .toString())
                        .toString())
                .toList();
        return Files.write(Files.createDirectories(folder).resolve("memories.jsonl"), lines);
    }

    /** An OpenClaw workspace: a tenth of the memories in MEMORY.md, and the rest in a hundred daily notes. */
    static Path workspace(Path folder, int memories) throws IOException {
        InventedText text = new InventedText(memories / MEMORIES_PER_SUBJECT);
        Path notes = Files.createDirectories(folder.resolve("memory"));
        Files.writeString(folder.resolve("MEMORY.md"), sections(text, memories / 10));
        for (int day = 0; day < DAYS; day += DAYS / 100) {
            Files.writeString(notes.resolve(FIRST_DAY.plusDays(day) + ".md"), sections(text, memories * 9 / 1000));
        }
        return folder;
    }

    private static String sections(InventedText text, int memories) {
        return IntStream.range(0, memories)
                .mapToObj(i -> i % (ITEMS_PER_SECTION + 1) == 0 ? "\n## " + text.name() : "- " + text.sentence())
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
