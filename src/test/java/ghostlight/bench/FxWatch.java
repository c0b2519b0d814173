package ghostlight.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Asks the FX thread for a turn every millisecond, and keeps the longest wait. A wait includes drawing and garbage collection. */
final class FxWatch implements AutoCloseable {
    static final int LIMIT_MILLIS = 50;

    private final Thread asker = new Thread(this::ask, "fx watch");
    private volatile boolean closed;
    private long longestWait;
    private long longestWork;
    private int overLimit;

    FxWatch() {
        asker.start();
    }

    static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    private void ask() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long worked = onFx(threads::getCurrentThreadCpuTime);
        while (!closed) {
            long start = System.nanoTime();
            long workedNow = onFx(threads::getCurrentThreadCpuTime);
            long wait = System.nanoTime() - start;
            longestWait = Math.max(longestWait, wait);
            longestWork = Math.max(longestWork, workedNow - worked);
            overLimit += wait >= TimeUnit.MILLISECONDS.toNanos(LIMIT_MILLIS) ? 1 : 0;
            worked = workedNow;
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
    }

    /** Call once it is closed. */
    String summary() {
        return "longest block %3.0f ms (%3.0f ms of the FX thread's own CPU time); %d of %d ms or more"
                .formatted(longestWait / 1e6, longestWork / 1e6, overLimit, LIMIT_MILLIS);
    }

    @Override
    public void close() {
        closed = true;
        try {
            asker.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
