package ghostlight.store;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Reads a store's files, and turns every failure into words. */
public final class StoreFiles {
    private static final int MEGABYTE = 1 << 20;

    private StoreFiles() {}

    /** Throws {@link GhostlightException} naming the file as {@code name}, if it is unreadable or over the limit. */
    public static byte[] read(Path file, String name, int maxMegabytes) {
        try {
            if (Files.size(file) > (long) maxMegabytes * MEGABYTE) {
                throw new GhostlightException(Message.of("store.tooLarge", name, maxMegabytes));
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    public static BasicFileAttributes attributes(Path file) {
        try {
            return Files.readAttributes(file, BasicFileAttributes.class);
        } catch (IOException e) {
            throw failure(file.toString(), e);
        }
    }

    /** For a second look at a file: empty if it cannot be read, which reading the store reports. */
    public static String textOf(Path root, String file, int maxMegabytes) {
        try {
            return TextFile.salvage(read(resolve(root, file), file, maxMegabytes), file, warning -> {});
        } catch (GhostlightException e) {
            return "";
        }
    }

    /** The start of a file, good enough to recognise its kind; empty if it cannot be read. */
    public static String peek(Path file, int bytes) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(bytes), StandardCharsets.ISO_8859_1);
            // What is left of a byte order mark and of UTF-16 would hide the ASCII that tells kinds apart.
            return start.replaceFirst("^[\u00EF\u00BB\u00BF\u00FE\u00FF]+", "").replace("\0", "");
        } catch (IOException e) {
            return "";
        }
    }

    /** A folder's entries by name. Throws {@link GhostlightException} if it cannot be listed. */
    public static List<Path> list(Path folder, String name) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            stream.forEach(entries::add);
        } catch (DirectoryIteratorException | IOException e) {
            throw failure(name, e);
        }
        entries.sort(Comparator.comparing(StoreFiles::name));
        return entries;
    }

    /** A folder's entries by name; none if it is missing or cannot be listed. */
    public static List<Path> entries(Path folder) {
        try {
            return Files.isDirectory(folder) ? list(folder, name(folder)) : List.of();
        } catch (GhostlightException e) {
            return List.of();
        }
    }

    /** Throws {@link GhostlightException} for a name that the system's locale cannot spell. */
    public static Path resolve(Path root, String file) {
        try {
            return root.resolve(file);
        } catch (InvalidPathException e) {
            throw failure(file, e);
        }
    }

    /** Throws for a store with no memories: its first warning, or {@code empty}. One whose memories were all retired still opens, for Undo. */
    public static void requireMemories(Store.Contents contents, Path root, Message empty) {
        if (contents.memories().isEmpty() && !(contents.warnings().isEmpty() && hasHistory(root))) {
            throw new GhostlightException(
                    contents.warnings().stream().findFirst().orElse(empty));
        }
    }

    public static boolean hasHistory(Path root) {
        return Files.isDirectory(root.resolve(OwnFolder.NAME));
    }

    public static String name(Path path) {
        return Objects.toString(path.getFileName(), "");
    }

    /** In lower case and without the dot; empty if there is none. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The folder that holds an absolute path. */
    public static Path folderOf(Path path) {
        return Objects.requireNonNullElse(path.getParent(), path);
    }

    private static GhostlightException failure(String name, Exception cause) {
        if (cause instanceof AccessDeniedException) {
            return new GhostlightException(Message.of("store.noPermission", name), cause);
        }
        if (cause instanceof NoSuchFileException) {
            return new GhostlightException(Message.of("store.missing", name), cause);
        }
        return new GhostlightException(Message.of("store.unreadable", name, String.valueOf(cause.getMessage())), cause);
    }
}
