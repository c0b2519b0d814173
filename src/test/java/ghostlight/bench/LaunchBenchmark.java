package ghostlight.bench;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times the installed app. It watches the screen, so it needs an empty display, such as xvfb-run gives. Arguments: an
 * empty folder, then the launcher if that is not {@code ghostlight} on the PATH.
 */
public final class LaunchBenchmark {
    private static final int REPEATS = 3;
    private static final Duration STILL = Duration.ofSeconds(3);
    private static final int PAUSE_MILLIS = 25;

    private final Path home;
    private final String launcher;
    private final Robot robot = new Robot();

    private LaunchBenchmark(Path home, String launcher) throws AWTException {
        this.home = home;
        this.launcher = launcher;
    }

    private interface Timing {
        long nanos() throws IOException, InterruptedException;
    }

    public static void main(String[] arguments) throws AWTException, IOException, InterruptedException {
        Path folder = Path.of(arguments[0]);
        LaunchBenchmark app = new LaunchBenchmark(folder, arguments.length > 1 ? arguments[1] : "ghostlight");
        Path store = InventedStores.workspace(folder.resolve("workspace"), 1000);
        print("Welcome screen", () -> app.untilDrawn());
        print("Demo, audited and shown", () -> app.untilDrawn("--demo"));
        print("Audit of 1,000 memories", () -> app.untilExit("audit", store.toString(), "--now=" + InventedStores.NOW));
    }

    private static void print(String name, Timing timing) throws IOException, InterruptedException {
        long first = timing.nanos();
        long[] later = new long[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            later[i] = timing.nanos();
        }
        Arrays.sort(later);
        System.out.printf(
                "%-24s first %.1f s, median of the next %d %.1f s%n",
                name, first / 1e9, REPEATS, later[REPEATS / 2] / 1e9);
    }

    private long untilExit(String... arguments) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (start(arguments).waitFor() != 0) {
            throw new IOException(launcher + " failed");
        }
        return System.nanoTime() - start;
    }

    /** Until the screen changes for the last time. */
    private long untilDrawn(String... arguments) throws IOException, InterruptedException {
        int[] seen = middleRow();
        long start = System.nanoTime();
        long changed = start;
        Process window = start(arguments);
        try {
            while (changed == start || System.nanoTime() - changed < STILL.toNanos()) {
                if (!window.isAlive()) {
                    throw new IOException(launcher + " opened no window");
                }
                robot.delay(PAUSE_MILLIS);
                int[] row = middleRow();
                changed = Arrays.equals(row, seen) ? changed : System.nanoTime();
                seen = row;
            }
            return changed - start;
        } finally {
            window.destroy();
            window.waitFor();
        }
    }

    private int[] middleRow() {
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        return robot.createScreenCapture(new Rectangle(0, screen.height / 2, screen.width, 1))
                .getRGB(0, 0, screen.width, 1, null, 0, screen.width);
    }

    private Process start(String... arguments) throws IOException {
        List<String> command =
                Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList();
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeIf(name -> name.startsWith("XDG_") || name.startsWith("GHOSTLIGHT_"));
        builder.environment().put("HOME", home.toString());
        return builder.start();
    }
}
