package ghostlight.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times whole audits by the jar. Arguments: the jar, an empty folder, the number of memories, then options for {@code audit}. */
public final class Benchmark {
    private static final int REPEATS = 3;

    private Benchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(arguments[1]);
        int memories = Integer.parseInt(arguments[2]);
        List<String> options = List.of(arguments).subList(3, arguments.length);
        System.out.printf(
                "%,d memories, %d cores, Java %s, options %s%n",
                memories, Runtime.getRuntime().availableProcessors(), Runtime.version(), options);
        for (Path store : List.of(
                InventedStores.workspace(folder.resolve("workspace"), memories),
                InventedStores.ledger(folder.resolve("ledger"), memories))) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-jar",
                    arguments[0],
                    "audit",
                    store.toString(),
                    "--format",
                    "json",
                    "--now",
                    InventedStores.FIRST_DAY.plusDays(InventedStores.DAYS).toString(),
                    "--home",
                    folder.resolve("home-" + store.getFileName()).toString()));
            command.addAll(options);
            double first = secondsOf(command);
            double[] later = new double[REPEATS];
            for (int i = 0; i < REPEATS; i++) {
                later[i] = secondsOf(command);
            }
            Arrays.sort(later);
            System.out.printf(
                    "%-16s first %.1f s, median of the next %d %.1f s%n",
                    store.getFileName(), first, REPEATS, later[REPEATS / 2]);
        }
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
