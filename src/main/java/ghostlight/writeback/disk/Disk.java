package ghostlight.writeback.disk;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every file call that write-back makes, so that tests can put a fault, or an agent, between any two. */
public interface Disk {
    /**
     * What a file or folder is like.
     *
     * @param permissions such as {@code rw-r--r--}; null where the file system has none
     */
    record Stat(
            boolean folder,
            boolean readOnly,
            int links,
            Instant modified,
            @Nullable String permissions) {}

    /** Empty if there is no such file. */
    Optional<byte[]> read(Path file) throws IOException;

    Optional<Stat> stat(Path path) throws IOException;

    /** Follows every symbolic link, even to a file that does not exist. */
    Path realPath(Path path) throws IOException;

    /** The names in a folder, sorted; none if there is no such folder. */
    List<String> list(Path folder) throws IOException;

    /** Makes the folder if it is missing, and closes it to all but its owner. */
    void privateFolder(Path folder) throws IOException;

    /** Writes a new file; fails if there is one. */
    void create(Path file, byte[] bytes) throws IOException;

    /** Adds to the end of a file; fails if there is none. */
    void append(Path file, byte[] bytes) throws IOException;

    /** Makes a file's bytes, or a folder's names, survive a power loss. */
    void sync(Path path) throws IOException;

    /** Swaps two files in one step. Returns false, having done nothing, where the disk cannot. */
    boolean exchange(Path one, Path other) throws IOException;

    /** Moves in one step, over whatever is there. */
    void rename(Path from, Path to) throws IOException;

    /** Gives a file a second name; fails if the name is taken. */
    void link(Path name, Path existing) throws IOException;

    /** Removes a file or an empty folder, if it is there. */
    void delete(Path path) throws IOException;

    /** Copies the mode, owner, group, access list and extended attributes. */
    void copyAttributes(Path from, Path to) throws IOException;

    /** Gives a file the owner and group of another, if this user may. */
    void copyOwner(Path from, Path to) throws IOException;

    void setPermissions(Path file, String permissions) throws IOException;

    void setModified(Path file, Instant time) throws IOException;

    /** Excludes other Ghostlight processes and threads. Empty if one of them holds the lock. */
    Optional<Closeable> tryLock(Path file) throws IOException;

    /** Takes a host's own lock file the way hosts do. Empty if the host holds it. */
    Optional<Closeable> tryHostLock(Path file) throws IOException;

    void pause(Duration time);
}
