package ghostlight.writeback.disk;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** This computer's file system. */
public final class LocalDisk implements Disk {
    private static final int MAX_LINK_DEPTH = 40;

    private final boolean mayExchange;

    /**
     * Uses the default file system.
     *
     * @param mayExchange false to behave like a disk that has no atomic exchange
     */
    public LocalDisk(boolean mayExchange) {
        this.mayExchange = mayExchange;
    }

    @Override
    public Optional<byte[]> read(Path file) throws IOException {
        try {
            return Optional.of(Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<Stat> stat(Path path) throws IOException {
        try {
            if (!FileAttributes.posix(path)) {
                BasicFileAttributes basic = Files.readAttributes(path, BasicFileAttributes.class);
                return Optional.of(new Stat(
                        basic.isDirectory(),
                        !Files.isWritable(path),
                        1,
                        basic.lastModifiedTime().toInstant(),
                        null));
            }
            PosixFileAttributes posix = Files.readAttributes(path, PosixFileAttributes.class);
            String permissions = PosixFilePermissions.toString(posix.permissions());
            // The system lets root write anything, so the mode is asked too.
            boolean readOnly = !permissions.contains("w") || !Files.isWritable(path);
            int links = (Integer) Files.getAttribute(path, "unix:nlink");
            return Optional.of(new Stat(
                    posix.isDirectory(),
                    readOnly,
                    links,
                    posix.lastModifiedTime().toInstant(),
                    permissions));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public Path realPath(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int depth = 0; depth < MAX_LINK_DEPTH; depth++) {
            try {
                return target.toRealPath();
            } catch (NoSuchFileException e) {
                if (!Files.isSymbolicLink(target)) {
                    return realPath(Objects.requireNonNull(target.getParent()))
                            .resolve(target.getFileName())
                            .normalize();
                }
                target = target.resolveSibling(Files.readSymbolicLink(target));
            }
        }
        throw new FileSystemException(path.toString(), null, "Too many levels of symbolic links");
    }

    @Override
    public List<String> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.map(path -> path.getFileName().toString()).sorted().toList();
        }
    }

    @Override
    public void privateFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        FileAttributes.closeToOthers(folder);
    }

    @Override
    public void create(Path file, byte[] bytes) throws IOException {
        Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
        setPermissions(file, "rw-------");
    }

    @Override
    public void append(Path file, byte[] bytes) throws IOException {
        // One call for all the bytes, so that the agent's own appends cannot land among them.
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.APPEND)) {
            ByteBuffer rest = ByteBuffer.wrap(bytes);
            while (rest.hasRemaining()) {
                channel.write(rest);
            }
        }
    }

    @Override
    public void sync(Path path) throws IOException {
        boolean posix = FileAttributes.posix(path);
        if (!posix && Files.isDirectory(path)) {
            return; // Windows cannot open a folder, and journals its names itself.
        }
        try (FileChannel channel = FileChannel.open(path, posix ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    @Override
    public boolean exchange(Path one, Path other) throws IOException {
        return mayExchange && SystemCalls.exchange(one, other);
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void link(Path name, Path existing) throws IOException {
        try {
            Files.createLink(name, existing);
        } catch (UnsupportedOperationException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void delete(Path path) throws IOException {
        Files.deleteIfExists(path);
    }

    @Override
    public void copyAttributes(Path from, Path to) throws IOException {
        FileAttributes.copy(from, to);
    }

    @Override
    public void copyOwner(Path from, Path to) throws IOException {
        FileAttributes.copyOwnerIfAllowed(from, to);
    }

    @Override
    public void setPermissions(Path file, String permissions) throws IOException {
        if (FileAttributes.posix(file)) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
        }
    }

    @Override
    public void setModified(Path file, Instant time) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(time));
    }

    @Override
    public Optional<Closeable> tryLock(Path file) throws IOException {
        return FileLocks.tryLock(realPath(file));
    }

    @Override
    public Optional<Closeable> tryHostLock(Path file) throws IOException {
        return SystemCalls.available() ? SystemCalls.tryFlock(file) : tryLock(file);
    }

    @Override
    public void pause(Duration time) {
        LockSupport.parkNanos(time.toNanos());
    }
}
