package ghostlight.bench;

import ghostlight.bench.peers.Comparison;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Ghostlight beside sleepsweet and memlint. Arguments: an empty folder, then labelled folders or numbers of memories. */
public final class PeersBenchmark {
    private static final List<String> USUAL = List.of("src/test/resources/fixtures/cases", "1000", "10000", "100000");
    private static final Duration LIMIT_WHEN_SCORED = Duration.ofMinutes(30);
    private static final Duration LIMIT_WHEN_TIMED = Duration.ofMinutes(1);

    private PeersBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Path.of(arguments[0]);
        List<String> given = List.of(arguments).subList(1, arguments.length);
        Comparison comparison = new Comparison(scratch, installPeers());
        System.out.printf("%d cores, Java %s%n", Runtime.getRuntime().availableProcessors(), Runtime.version());
        System.out.println(
                "Folders: set, auditor, stores, precision and recall as stale, the same for any finding, time");
        System.out.println("Numbers: memories, then the time of Ghostlight, sleepsweet and memlint");
        for (String argument : given.isEmpty() ? USUAL : given) {
            if (argument.matches("\\d+")) {
                int memories = Integer.parseInt(argument);
                Path store = InventedStores.workspace(scratch.resolve(argument), memories);
                comparison.time(memories, store, InventedStores.NOW, LIMIT_WHEN_TIMED);
            } else {
                comparison.score(Path.of(argument), LIMIT_WHEN_SCORED);
            }
        }
    }

    private static Path installPeers() throws IOException, InterruptedException {
        Process script = new ProcessBuilder("scripts/install-peers")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String folder = new String(script.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (script.waitFor() != 0) {
            throw new IOException("scripts/install-peers failed");
        }
        return Path.of(folder.strip());
    }
}
