package ghostlight.ui.shared;

import ghostlight.model.Progress;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Runs work on other threads. */
public final class BackgroundTasks implements Tasks, AutoCloseable {
    private final ExecutorService pool = Executors.newCachedThreadPool(BackgroundTasks::daemon);
    private final ExecutorService queue = Executors.newSingleThreadExecutor(BackgroundTasks::daemon);

    @Override
    public <T> Job run(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        return start(pool, work, done, failed);
    }

    @Override
    public <T> Job runInOrder(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        return start(queue, work, done, failed);
    }

    /** Waits for all that was to be stored. */
    @Override
    public void close() {
        pool.shutdown();
        queue.shutdown();
        try {
            queue.awaitTermination(2, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static <T> Job start(ExecutorService executor, Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        Job job = new Job();
        if (executor.isShutdown()) {
            return job;
        }
        Executor answer = result -> Platform.runLater(() -> {
            if (!job.cancelled()) {
                result.run();
            }
        });
        executor.execute(() -> {
            try {
                job.stopIfCancelled();
                T result = work.run(progressOf(job));
                answer.execute(() -> done.accept(result));
            } catch (Throwable failure) {
                answer.execute(() -> failed.accept(failure));
            }
        });
        return job;
    }

    // Only the latest report is kept, so that fast work cannot flood the FX thread.
    private static Progress progressOf(Job job) {
        AtomicReference<@Nullable Runnable> latest = new AtomicReference<>();
        return (stage, fraction) -> {
            job.stopIfCancelled();
            if (latest.getAndSet(() -> job.show(stage, fraction)) == null) {
                Platform.runLater(
                        () -> Objects.requireNonNull(latest.getAndSet(null)).run());
            }
        };
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "ghostlight-task");
        thread.setDaemon(true);
        return thread;
    }
}
