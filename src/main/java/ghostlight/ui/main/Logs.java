package ghostlight.ui.main;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** The window's log, in the platform's usual folder. It says what failed and where in the code, and quotes nothing. */
public final class Logs {
    public static final String READY = "The window is ready";

    private static final int FILE_BYTES = 1_000_000;
    private static final int FILES = 3;
    private static final int MOST_CAUSES = 10;
    // Held here, because a logger that nobody holds forgets its settings.
    private static final Logger OURS = Logger.getLogger("ghostlight");
    private static final Logger TOOLKIT = Logger.getLogger("javafx");

    private Logs() {}

    public static void start(Path folder) {
        // One jar for the window and the command line puts JavaFX on the class path, which it remarks on.
        TOOLKIT.setFilter(entry -> !String.valueOf(entry.getMessage()).contains("Unsupported JavaFX configuration"));
        TOOLKIT.setLevel(Level.WARNING);
        OURS.setUseParentHandlers(false);
        try {
            String pattern = Files.createDirectories(folder).toString().replace("%", "%%") + "/window-%g.log";
            FileHandler file = new FileHandler(pattern, FILE_BYTES, FILES, true);
            file.setFormatter(new WithoutText());
            OURS.addHandler(file);
        } catch (IOException e) {
            Logger.getGlobal().warning("No log is kept: cannot write in " + folder);
        }
    }

    /** Call once the window shows. */
    public static void noteFirstFrame() {
        Frames.afterNext(() -> OURS.info(READY));
    }

    /** An exception's message or an entry's parameters may quote a memory, so only classes and stack frames are kept. */
    static final class WithoutText extends Formatter {
        @Override
        public String format(LogRecord entry) {
            StringBuilder lines =
                    new StringBuilder(entry.getInstant() + " " + entry.getLevel() + " " + entry.getMessage() + "\n");
            Stream.iterate(entry.getThrown(), Objects::nonNull, Throwable::getCause)
                    .limit(MOST_CAUSES)
                    .forEach(cause -> {
                        lines.append(cause.getClass().getName()).append('\n');
                        Stream.of(cause.getStackTrace())
                                .forEach(frame ->
                                        lines.append("\tat ").append(frame).append('\n'));
                    });
            return lines.toString();
        }
    }
}
