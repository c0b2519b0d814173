package ghostlight.bench;

import ghostlight.ui.main.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Times the app from its launch to the first frame of its window, which it logs. It needs a Linux display. Arguments: an empty folder, then the command; by default, the jar's. */
public final class LaunchBenchmark {
    private static final int LAUNCHES = 6;

    private LaunchBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> command = arguments.length > 1
                ? List.of(arguments).subList(1, arguments.length)
                : List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-jar",
                        "target/ghostlight.jar");
        double[] seconds = new double[LAUNCHES];
        for (int i = 0; i < LAUNCHES; i++) {
            seconds[i] = launch(command, Path.of(arguments[0]), "state-" + i);
        }
        Arrays.sort(seconds, 1, LAUNCHES);
        System.out.printf(
                "Launch to a usable window: first %.2f s, median of the next %d %.2f s%n",
                seconds[0], LAUNCHES - 1, seconds[LAUNCHES / 2]);
    }

    private static double launch(List<String> command, Path home, String state)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("output.txt").toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("XDG_") || name.equals("GHOSTLIGHT_HOME"));
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "XDG_STATE_HOME",
                        home.resolve(state).toString(),
                        "JAVA_TOOL_OPTIONS",
                        "-Duser.home=" + home));
        Path log = home.resolve(state).resolve("ghostlight/window-0.log");
        long start = System.nanoTime();
        Process app = builder.start();
        try {
            while (!Files.exists(log) || !Files.readString(log).contains(Logs.READY)) {
                if (app.waitFor(10, TimeUnit.MILLISECONDS)) {
                    throw new IllegalStateException("The app ended: " + Files.readString(home.resolve("output.txt")));
                }
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            app.descendants().forEach(ProcessHandle::destroy);
            app.destroy();
            app.waitFor();
        }
    }
}
