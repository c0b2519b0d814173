package ghostlight.cli.reading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A small store whose stale line no word rule can find, and a reader that does. */
public final class StudioStore {
    public static final String STALE = "Glaze is mixed by hand with the paddle";
    public static final String FRESH = "Glaze is mixed in the ball mill";

    private StudioStore() {}

    public static Path writeIn(Path folder) throws IOException {
        Path store = folder.resolve("studio");
        Files.createDirectories(store.resolve("memory"));
        Files.writeString(store.resolve("MEMORY.md"), "# Studio\n\n- " + STALE + "\n- The landlord is called Odile\n");
        Files.writeString(store.resolve("memory/2031-04-02.md"), "- The ball mill does every bucket these days\n");
        return store;
    }

    public static String replyTo(String packet) {
        return """
                Here you are:
                {"packet": "%s", "stale": [{"memory": %s, "old": "by hand", "evidence": %s, "quote": "ball mill does every bucket",
                 "about": "Glaze · mixing", "now": "ball mill", "new": "%s"}]}
                """.formatted(
                        first("packet (p\\w{12})", packet),
                        first("(\\d{6})\\|- Glaze", packet),
                        first("(\\d{6})\\|- The ball", packet),
                        FRESH);
    }

    private static String first(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
