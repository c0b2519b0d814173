package ghostlight.ui;

import ghostlight.model.Progress;
import ghostlight.ui.shared.BackgroundTasks;
import ghostlight.ui.shared.Job;
import ghostlight.ui.shared.Tasks;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The real background tasks, with a way to tell that all of them have answered. */
final class CountedTasks implements Tasks, AutoCloseable {
    private final BackgroundTasks tasks = new BackgroundTasks();
    private final Map<Object, Job> started = new ConcurrentHashMap<>();
    private final Set<Object> answered = ConcurrentHashMap.newKeySet();
    private volatile Progress listener = Progress.NONE;

    @Override
    public <T> Job run(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        Object ticket = new Object();
        Work<T> heard = progress -> work.run((stage, fraction) -> {
            listener.report(stage, fraction);
            progress.report(stage, fraction);
        });
        return count(ticket, tasks.run(heard, noting(ticket, done), noting(ticket, failed)));
    }

    @Override
    public <T> Job runInOrder(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        Object ticket = new Object();
        return count(ticket, tasks.runInOrder(work, noting(ticket, done), noting(ticket, failed)));
    }

    void onProgress(Progress newListener) {
        listener = newListener;
    }

    boolean isIdle() {
        return started.entrySet().stream()
                .allMatch(task -> task.getValue().cancelled() || answered.contains(task.getKey()));
    }

    @Override
    public void close() {
        tasks.close();
    }

    private Job count(Object ticket, Job job) {
        started.put(ticket, job);
        return job;
    }

    private <T> Consumer<T> noting(Object ticket, Consumer<T> answer) {
        return result -> {
            answered.add(ticket);
            answer.accept(result);
        };
    }
}
