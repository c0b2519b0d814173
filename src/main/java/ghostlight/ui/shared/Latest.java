package ghostlight.ui.shared;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Work of which only the newest request matters, such as a search: each request cancels the one before. */
public final class Latest {
    private final Tasks tasks;
    private final Notifier notifier;
    private @Nullable Job running;

    public Latest(Tasks tasks, Notifier notifier) {
        this.tasks = tasks;
        this.notifier = notifier;
    }

    public <T> void run(Tasks.Work<T> work, Consumer<T> done) {
        cancel();
        running = tasks.run(work, done, notifier::failure);
    }

    public void cancel() {
        if (running != null) {
            running.cancel();
        }
    }
}
