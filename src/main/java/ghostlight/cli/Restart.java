package ghostlight.cli;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * On Linux, replaces the process with one that has what only start-up can give: a UTF-8 locale, without which Java
 * cannot name a file in Chinese, and the {@link JavaOptions} that a plain {@code java -jar} lacks.
 */
public final class Restart {
    private static final String LOCALE = "C.UTF-8";

    private Restart() {}

    /** Returns only if no restart is needed or none is possible. */
    public static void ifNeeded() {
        if (!"Linux".equals(System.getProperty("os.name"))) {
            return;
        }
        boolean asciiNames = "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"))
                && !LOCALE.equals(System.getenv("LC_ALL"));
        try {
            List<String> words = commandLine();
            List<String> missing = JavaOptions.missingFrom(words, System.getenv());
            if (asciiNames) {
                call("setenv", "LC_ALL", LOCALE, 1);
            }
            if (asciiNames || !missing.isEmpty()) {
                words.addAll(1, missing);
                replaceProcess(String.join("\0", words).concat("\0").getBytes(StandardCharsets.ISO_8859_1));
            }
        } catch (IOException | LinkageError e) {
            // Carry on more slowly. A file whose name cannot be read is reported like any other.
        }
    }

    /** One character for each byte, since Java may already have garbled its own copy. */
    private static List<String> commandLine() throws IOException {
        String all = Files.readString(Path.of("/proc/self/cmdline"), StandardCharsets.ISO_8859_1);
        return new ArrayList<>(List.of(all.substring(0, all.length() - 1).split("\0", -1)));
    }

    private static void replaceProcess(byte[] commandLine) {
        try (Memory words = new Memory(commandLine.length);
                Memory pointers = new Memory((commandLine.length + 1L) * Native.POINTER_SIZE)) {
            words.write(0, commandLine, 0, commandLine.length);
            pointers.clear();
            long count = 0;
            for (int offset = 0; offset < commandLine.length; offset++) {
                if (offset == 0 || commandLine[offset - 1] == 0) {
                    pointers.setPointer(count++ * Native.POINTER_SIZE, words.share(offset));
                }
            }
            // The installed launcher would otherwise take the arguments for Java's own.
            call("unsetenv", "_JPACKAGE_LAUNCHER");
            call("execv", "/proc/self/exe", pointers);
        }
    }

    private static void call(String name, Object... arguments) {
        NativeLibrary.getInstance("c").getFunction(name).invokeInt(arguments);
    }
}
