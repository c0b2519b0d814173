package ghostlight.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small stores that declare their slots, so that their findings do not depend on what the engine infers. */
public final class Ledgers {
    private Ledgers() {}

    /** Ana's city and Ana's editor changed, and so did Bo's desk: three ghosts. */
    public static Path threeGhosts(Path folder) throws IOException {
        return write(
                folder,
                record("a1", "ana", "city", "Porto", "Lives in Porto", "2026-01-05"),
                record("a2", "ana", "city", "Ghent", "Lives in Ghent", "2026-03-05"),
                record("e1", "ana", "editor", "Vim", "Writes in Vim", "2026-01-06"),
                record("e2", "ana", "editor", "Helix", "Writes in Helix", "2026-03-06"),
                record("d1", "bo", "desk", "4B", "Sits at desk 4B", "2026-01-07"),
                record("d2", "bo", "desk", "9C", "Sits at desk 9C", "2026-03-07"));
    }

    public static Path ghosts(Path folder, int count) throws IOException {
        return write(
                folder,
                IntStream.range(0, count)
                        .boxed()
                        .flatMap(i -> Stream.of(
                                record("old" + i, "user" + i, "locker", "A" + i, "Uses locker A" + i, "2026-01-05"),
                                record("new" + i, "user" + i, "locker", "B" + i, "Uses locker B" + i, "2026-02-05")))
                        .toArray(String[]::new));
    }

    public static String record(String id, String scope, String slot, String value, String text, String day) {
        return "{\"id\":\"%s\",\"scope\":\"%s\",\"slot\":\"%s\",\"value\":\"%s\",\"text\":\"%s\",\"time\":\"%sT09:00:00Z\"}"
                .formatted(id, scope, slot, value, text, day);
    }

    public static Path write(Path folder, String... records) throws IOException {
        return Files.write(
                Files.createDirectories(folder.resolve("agent")).resolve("memories.jsonl"), List.of(records));
    }
}
