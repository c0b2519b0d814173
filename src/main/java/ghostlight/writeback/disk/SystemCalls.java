package ghostlight.writeback.disk;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls of Linux and macOS that Java has no name for. */
final class SystemCalls {
    private static final int AT_FDCWD = -100;
    private static final int RENAME_EXCHANGE = 2;
    private static final int O_RDONLY = 0;
    private static final int LOCK_EX_NB = 2 | 4;
    private static final int LOCK_UN = 8;
    private static final int COPYFILE_ACL_XATTR = 1 | 4;
    private static final int ENOENT = 2;
    private static final int EWOULDBLOCK = Platform.isMac() ? 35 : 11;
    /** EINVAL, ENOSYS and ENOTSUP. */
    private static final Set<Integer> UNSUPPORTED = Platform.isMac() ? Set.of(22, 78, 45) : Set.of(22, 38, 95);

    private static final int MAX_ATTRIBUTE_BYTES = 65_536;
    private static final String ACCESS_LIST = "system.posix_acl_access";
    private static final @Nullable NativeLibrary LIBC = load();

    private SystemCalls() {}

    static boolean available() {
        return LIBC != null;
    }

    static boolean exchange(Path one, Path other) throws IOException {
        if (!available()) {
            return false;
        }
        try {
            int result = Platform.isMac()
                    ? call("renamex_np", name(one), name(other), RENAME_EXCHANGE)
                    : call("renameat2", AT_FDCWD, name(one), AT_FDCWD, name(other), RENAME_EXCHANGE);
            if (result != 0 && !UNSUPPORTED.contains(Native.getLastError())) {
                throw failure(other);
            }
            return result == 0;
        } catch (UnsatisfiedLinkError e) {
            return false; // An older C library.
        }
    }

    /** Java's own file locks do not exclude a host that uses {@code flock}. */
    static Optional<Closeable> tryFlock(Path file) throws IOException {
        int descriptor = call("open", name(file), O_RDONLY);
        if (descriptor < 0) {
            throw failure(file);
        }
        if (call("flock", descriptor, LOCK_EX_NB) == 0) {
            return Optional.of(() -> {
                call("flock", descriptor, LOCK_UN);
                call("close", descriptor);
            });
        }
        boolean held = Native.getLastError() == EWOULDBLOCK;
        IOException failure = failure(file);
        call("close", descriptor);
        if (!held) {
            throw failure;
        }
        return Optional.empty();
    }

    static void copyExtendedAttributes(Path from, Path to) throws IOException {
        if (!available()) {
            return;
        }
        if (Platform.isMac()) {
            if (call("copyfile", name(from), name(to), new NativeLong(0), COPYFILE_ACL_XATTR) != 0) {
                throw failure(from);
            }
            return;
        }
        // The new file may have inherited an access list that the old one does not have.
        call("removexattr", name(to), ACCESS_LIST);
        byte[] buffer = new byte[MAX_ATTRIBUTE_BYTES];
        int length = Math.max(0, call("listxattr", name(from), buffer, new NativeLong(buffer.length)));
        for (String attribute : new String(buffer, 0, length, StandardCharsets.UTF_8).split("\0", -1)) {
            if (attribute.isEmpty()) {
                continue;
            }
            int size = call("getxattr", name(from), attribute, buffer, new NativeLong(buffer.length));
            boolean copied = size >= 0 && call("setxattr", name(to), attribute, buffer, new NativeLong(size), 0) == 0;
            // Security labels are the system's to give, and it may refuse.
            if (!copied && !attribute.startsWith("security.")) {
                throw failure(from);
            }
        }
    }

    private static int call(String function, Object... arguments) {
        Function found = Objects.requireNonNull(LIBC).getFunction(function);
        return found.invokeInt(arguments);
    }

    /** A path in the encoding that Java itself uses for file names. */
    private static byte[] name(Path path) {
        return Native.toByteArray(path.toString(), System.getProperty("sun.jnu.encoding", "UTF-8"));
    }

    private static IOException failure(Path path) {
        int error = Native.getLastError();
        if (error == ENOENT) {
            return new NoSuchFileException(path.toString());
        }
        String reason = Objects.requireNonNull(LIBC).getFunction("strerror").invokeString(new Object[] {error}, false);
        return new FileSystemException(path.toString(), null, reason);
    }

    private static @Nullable NativeLibrary load() {
        try {
            return Platform.isLinux() || Platform.isMac() ? NativeLibrary.getInstance(Platform.C_LIBRARY_NAME) : null;
        } catch (LinkageError e) {
            return null; // JNA could not unpack its own library, so the fallback takes over.
        }
    }
}
