package ghostlight.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Tells when a store's files or transcripts change. It polls the files that an audit read and their folders, which works
 * on every file system, and never walks the large folders that often lie beside a store.
 */
final class StoreWatcher implements AutoCloseable {
    private static final int INTERVAL_MILLIS = 300;

    private final Runnable onChange;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "store watcher");
        thread.setDaemon(true);
        return thread;
    });
    private final Map<Path, String> stamps = new HashMap<>();

    StoreWatcher(Runnable onChange) {
        this.onChange = onChange;
        var unused = timer.scheduleWithFixedDelay(this::poll, INTERVAL_MILLIS, INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Call before a read: what changed until now will be in it. */
    synchronized void catchUp() {
        stamps.replaceAll((path, stamp) -> stampOf(path));
    }

    synchronized void follow(Collection<Path> paths) {
        paths.forEach(path -> stamps.computeIfAbsent(path, StoreWatcher::stampOf));
    }

    private void poll() {
        if (changed()) {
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
