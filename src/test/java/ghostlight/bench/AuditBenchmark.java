package ghostlight.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times whole audits by the jar, in a 1 GiB heap. Arguments: an empty folder, the number of memories, then options for {@code audit}. */
public final class AuditBenchmark {
    private AuditBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(arguments[0]);
        int memories = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 10_000;
        List<String> options =
                arguments.length > 2 ? List.of(arguments).subList(2, arguments.length) : List.of("--engine", "builtin");
        int repeats = memories > 10_000 ? 1 : 3;
        System.out.printf(
                "%,d memories, %d cores, Java %s, options %s%n",
                memories, Runtime.getRuntime().availableProcessors(), Runtime.version(), options);
        for (Path store : List.of(
                InventedStores.workspace(folder.resolve("workspace"), memories),
                InventedStores.ledger(folder.resolve("ledger.jsonl"), memories),
                InventedStores.nearCopies(folder.resolve("near-copies.jsonl"), memories),
                InventedStores.oneSlot(folder.resolve("one-slot.jsonl"), memories))) {
            List<String> command = auditOf(store, folder.resolve("home-" + store.getFileName()));
            command.addAll(options);
            double first = secondsOf(command);
            double[] later = new double[repeats];
            for (int i = 0; i < repeats; i++) {
                later[i] = secondsOf(command);
            }
            Arrays.sort(later);
            System.out.printf(
                    "%-18s first %.1f s, median of the next %d %.1f s%n",
                    store.getFileName(), first, repeats, later[repeats / 2]);
        }
    }

    private static List<String> auditOf(Path store, Path home) {
        return new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-Duser.home=" + home,
                "-jar",
                "target/ghostlight.jar",
                "audit",
                store.toString(),
                "--format",
                "json",
                "--now",
                InventedStores.NOW.toString(),
                "--home",
                home.toString()));
    }

    private static double secondsOf(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IllegalStateException("The audit ended with status " + status);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
