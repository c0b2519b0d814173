package ghostlight.cli;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Under the C locale, which is usual for cron jobs and containers, Java cannot name a file in Chinese, and only the
 * environment at start-up changes that. So the process replaces itself with one in the C.UTF-8 locale.
 */
public final class Utf8Restart {
    private static final String LOCALE = "C.UTF-8";

    private Utf8Restart() {}

    /** Returns only if no restart is needed or none is possible. */
    public static void ifNeeded() {
        boolean asciiNames = "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"));
        if (asciiNames && "Linux".equals(System.getProperty("os.name")) && !LOCALE.equals(System.getenv("LC_ALL"))) {
            try {
                restart(Files.readAllBytes(Path.of("/proc/self/cmdline")));
            } catch (IOException | LinkageError e) {
                // Carry on: a file whose name cannot be read is reported like any other.
            }
        }
    }

    /** Takes the arguments as bytes, since Java has already garbled its own copy. */
    private static void restart(byte[] commandLine) {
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
            call("setenv", "LC_ALL", LOCALE, 1);
            call("execv", "/proc/self/exe", pointers);
        }
    }

    private static void call(String name, Object... arguments) {
        NativeLibrary.getInstance("c").getFunction(name).invokeInt(arguments);
    }
}
