package ghostlight.model;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Work on a second core. Closing stops it and waits, so that it never outlives its caller. */
public final class Background<T> implements AutoCloseable {
    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "ghostlight-background");
        thread.setDaemon(true);
        return thread;
    });

    private final CompletableFuture<T> result;
    private volatile boolean closed;

    /** The work's progress is not shown; reporting it is its chance to be stopped. */
    public Background(Function<Progress, T> work) {
        Progress stoppable = (stage, fraction) -> {
            if (closed) {
                throw new CancellationException();
            }
        };
        result = CompletableFuture.supplyAsync(() -> work.apply(stoppable), THREADS);
    }

    /** Work that runs to its end once it has begun. */
    public static Background<Boolean> run(Runnable work) {
        return new Background<>(unused -> {
            work.run();
            return true;
        });
    }

    /** Waits for the result, and throws whatever the work threw. */
    public T get() {
        try {
            return result.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        closed = true;
        result.handle((value, failure) -> true).join();
    }
}
