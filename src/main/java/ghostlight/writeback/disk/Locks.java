package ghostlight.writeback.disk;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Waits for locks, but not for ever. */
public final class Locks implements Closeable {
    private static final Duration PAUSE = Duration.ofMillis(20);
    private static final int TRIES = 1_500;

    private final List<Closeable> held = new ArrayList<>();

    private interface Attempt {
        Optional<Closeable> take() throws IOException;
    }

    static Closeable own(Disk disk, Path file) throws IOException {
        return await(disk, () -> disk.tryLock(file), Message.of("writeback.busy"));
    }

    /** Takes the lock that a host keeps beside a file, if it keeps one. Each file is to be given once. */
    public void addHostLockOf(Disk disk, Path file) throws IOException {
        Path lock = file.resolveSibling(file.getFileName() + ".lock");
        if (disk.stat(lock).filter(stat -> !stat.folder()).isPresent()) {
            held.add(await(disk, () -> disk.tryHostLock(lock), Message.of("writeback.hostBusy", lock.toString())));
        }
    }

    private static Closeable await(Disk disk, Attempt attempt, Message busy) throws IOException {
        for (int tries = 0; tries < TRIES; tries++) {
            Optional<Closeable> lock = attempt.take();
            if (lock.isPresent()) {
                return lock.get();
            }
            disk.pause(PAUSE);
        }
        throw new GhostlightException(busy);
    }

    @Override
    public void close() throws IOException {
        for (Closeable lock : held) {
            lock.close();
        }
    }
}
