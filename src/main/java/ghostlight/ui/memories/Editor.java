package ghostlight.ui.memories;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Opens a file in the program that the desktop uses for it. The path is one argument, and no shell reads it. */
record Editor(List<String> command) {
    private static final int SECONDS_TO_FAIL = 3;

    static Editor ofThisComputer() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        if (system.startsWith("mac")) {
            return new Editor(List.of("open", "-t"));
        }
        return new Editor(List.of(system.startsWith("windows") ? "notepad.exe" : "xdg-open"));
    }

    /** Returns false if there is no such file or program, or the program fails at once. */
    boolean open(Path file) throws InterruptedException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        List<String> arguments = new ArrayList<>(command);
        // An absolute path cannot be taken for an option.
        arguments.add(file.toAbsolutePath().toString());
        try {
            Process process = new ProcessBuilder(arguments)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            return !process.waitFor(SECONDS_TO_FAIL, TimeUnit.SECONDS) || process.exitValue() == 0;
        } catch (IOException noSuchProgram) {
            return false;
        }
    }
}
