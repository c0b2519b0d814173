package ghostlight.ui.shared;

import java.util.function.Consumer;

/** Runs work at once on the caller's thread, so that a test needs no waits. */
public final class InlineTasks implements Tasks {
    @Override
    public <T> Job run(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        Job job = new Job();
        T result;
        try {
            result = work.run(job::show);
        } catch (Exception failure) {
            failed.accept(failure);
            return job;
        }
        done.accept(result);
        return job;
    }

    @Override
    public <T> Job runInOrder(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        return run(work, done, failed);
    }
}
