package ghostlight.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes stores of a given size for the benchmark. The same size always gives the same store. */
final class InventedStores {
    static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);
    static final int DAYS = 300;
    static final Instant START = FIRST_DAY.atStartOfDay(ZoneOffset.UTC).toInstant();
    static final Instant NOW = START.plus(Duration.ofDays(DAYS));

    private static final int MEMORIES_PER_SUBJECT = 10;
    private static final int ITEMS_PER_SECTION = 9;

    private InventedStores() {}

    /** One scope. */
    static Path ledger(Path file, int memories) throws IOException {
        InventedText text = new InventedText(memories / MEMORIES_PER_SUBJECT);
        return write(file, memories, index -> text.sentence());
    }

    /** Nine in ten memories say one of twenty things again, in slightly different words. */
    static Path nearCopies(Path file, int memories) throws IOException {
        InventedText text = new InventedText(memories / MEMORIES_PER_SUBJECT);
        List<String> originals = Stream.generate(text::sentence).limit(20).toList();
        Random random = new Random(2);
        return write(
                file,
                memories,
                index -> index % 10 == 0
                        ? text.sentence()
                        : originals.get(random.nextInt(originals.size())) + " (heard from " + text.name() + ")");
    }

    /** Nine in ten memories give a new value to the same setting. */
    static Path oneSlot(Path file, int memories) throws IOException {
        InventedText text = new InventedText(memories / MEMORIES_PER_SUBJECT);
        return write(
                file,
                memories,
                index -> index % 10 == 0 ? text.sentence() : "The export batch size is now " + index + ".");
    }

    private static Path write(Path file, int memories, IntFunction<String> text) throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<String> lines = IntStream.range(0, memories)
                .mapToObj(i -> json.createObjectNode()
                        .put("id", "m" + i)
                        .put("text", text.apply(i))
                        .put(
                                "time",
                                START.plusSeconds((long) i * DAYS * 86_400 / memories)
                                        .toString())
                        .toString())
                .toList();
        Files.createDirectories(file.getParent());
        return Files.write(file, lines);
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
