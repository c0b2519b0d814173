package ghostlight.writeback.disk;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.OwnFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A store's {@code .ghostlight} folder, and the way from it to the store's files.
 *
 * @param root the real path of the folder that the store's files are named from
 * @param location the real path of the store, which is {@code root} unless the store is one file
 * @param own where this store's history and journal are; stores that are files in one folder have one each
 */
public record Sidecar(Disk disk, Path root, Path location, Path own) {

    private static final Set<String> NEVER_MEMORY = Set.of(OwnFolder.NAME, ".git");
    private static final byte[] IGNORE_ALL = "*\n".getBytes(StandardCharsets.UTF_8);

    public static Sidecar of(Disk disk, Path root, Path location) throws IOException {
        Path realRoot = disk.realPath(root);
        Path realLocation = disk.realPath(location);
        Path shared = realRoot.resolve(OwnFolder.NAME);

        Path own = realLocation.equals(realRoot) ? shared : shared.resolve(OwnFolder.partFor(location));
        return new Sidecar(disk, realRoot, realLocation, own);
    }

    public Path history() {
        return own.resolve("history");
    }

    public Path journal() {
        return own.resolve("journal");
    }

    public boolean exists() throws IOException {
        return disk.stat(own).filter(Disk.Stat::folder).isPresent();
    }

    /** Makes the folders, private and ignored by git, and returns the lock that all who use them share. */
    public Closeable createAndLock() throws IOException {
        Path shared = root.resolve(OwnFolder.NAME);
        if (disk.stat(shared).isEmpty()) {
            requireWritable(root);
        }
        disk.privateFolder(shared);
        Closeable lock = lock();
        boolean ready = false;
        try {
            Path ignore = shared.resolve(".gitignore");
            if (!Arrays.equals(disk.read(ignore).orElse(null), IGNORE_ALL)) {
                publish(ignore, IGNORE_ALL);
            }
            for (Path folder : List.of(own, history(), journal())) {
                disk.privateFolder(folder);
            }
            for (Path folder : new LinkedHashSet<>(List.of(own, shared, root))) {
                disk.sync(folder);
            }
            ready = true;
            return lock;
        } finally {
            if (!ready) {
                lock.close();
            }
        }
    }

    public Closeable lock() throws IOException {
        return Locks.own(disk, root.resolve(OwnFolder.NAME).resolve("lock"));
    }

    /** The real path of a store's file. A link, or a name in a journal, must not lead out of the store. */
    public Path resolve(String file) throws IOException {
        Path real = disk.realPath(root.resolve(file));
        boolean inside = real.startsWith(root)
                && Stream.of(name(real).toLowerCase(Locale.ROOT).split("/", -1)).noneMatch(NEVER_MEMORY::contains);
        if (!inside && !real.equals(location)) {
            throw new GhostlightException(Message.of("writeback.outside", file, real.toString()));
        }
        return real;
    }

    /** A path as journals and messages give it. */
    public String name(Path path) {
        return root.relativize(path).toString().replace(root.getFileSystem().getSeparator(), "/");
    }

    public void requireWritable(Path path) throws IOException {
        if (disk.stat(path).filter(Disk.Stat::readOnly).isPresent()) {
            throw new GhostlightException(Message.of("writeback.readOnly", path.toString()));
        }
    }

    /** Replaces one of our own files, so that a crash leaves either version whole. */
    public void publish(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".tmp");
        disk.delete(draft);
        disk.create(draft, bytes);
        disk.sync(draft);
        disk.rename(draft, file);
        syncFolderOf(file);
    }

    public void syncFolderOf(Path file) throws IOException {
        disk.sync(folderOf(file));
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }
}
