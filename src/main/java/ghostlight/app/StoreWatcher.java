package ghostlight.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Tells when a store's files or transcripts change. It polls the files that an audit read and their folders, which works
 * on every file system, and never walks the large folders that often lie beside a store.
 */
final class StoreWatcher implements AutoCloseable {
    private static final int SHORTEST_WAIT_MILLIS = 100;
    /** With many files, or a slow disk, it waits so many times as long as it polls. */
    private static final int WAIT_PER_POLL = 20;

    private final Runnable onChange;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "store watcher");
        thread.setDaemon(true);
        return thread;
    });
    private final Map<Path, String> stamps = new HashMap<>();

    StoreWatcher(Runnable onChange) {
        this.onChange = onChange;
        pollAfter(0);
    }

    private void pollAfter(long millis) {
        try {
            var unused = timer.schedule(this::poll, Math.max(SHORTEST_WAIT_MILLIS, millis), TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException closed) {
            // Nobody listens any more.
        }
    }

    /** Call before a read: what changed until now will be in it. */
    synchronized void catchUp() {
        stamps.replaceAll((path, stamp) -> stampOf(path));
    }

    synchronized void follow(Collection<Path> paths) {
        paths.forEach(path -> stamps.computeIfAbsent(path, StoreWatcher::stampOf));
    }

    private void poll() {
        long start = System.nanoTime();
        boolean changed = changed();
        pollAfter(WAIT_PER_POLL * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        if (changed) {
            onChange.run();
        }
    }

    private synchronized boolean changed() {
        Map<Path, String> before = Map.copyOf(stamps);
        catchUp();
        return !before.equals(stamps);
    }

    private static String stampOf(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size();
        } catch (IOException e) {
            return "absent";
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
