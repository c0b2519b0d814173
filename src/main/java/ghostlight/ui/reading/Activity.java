package ghostlight.ui.reading;

import ghostlight.ui.shared.Job;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tasks;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** One piece of slow work at a time, which the person can watch and cancel. */
public final class Activity {
    /** The work under way, or null. */
    public final ObjectProperty<@Nullable Job> job = new SimpleObjectProperty<>();

    private final Shell shell;
    private Runnable stopped = () -> {};
    private int round;

    public Activity(Shell shell) {
        this.shell = shell;
    }

    /** {@code stopped} runs in place of {@code done} if the work fails or is cancelled. */
    public <T> void start(Tasks.Work<T> work, Consumer<T> done, Runnable stopped) {
        if (job.get() != null) {
            return;
        }
        int mine = ++round;
        this.stopped = stopped;
        Job started = shell.tasks()
                .run(
                        work,
                        result -> {
                            end();
                            done.accept(result);
                        },
                        failure -> {
                            end();
                            shell.notifier().failure(failure);
                            stopped.run();
                        });
        if (round == mine) {
            job.set(started);
        }
    }

    public <T> void start(Tasks.Work<T> work, Consumer<T> done) {
        start(work, done, () -> {});
    }

    public void cancel() {
        Job running = job.get();
        if (running != null) {
            running.cancel();
            end();
            stopped.run();
        }
    }

    /** Cancels it with nothing to follow, because its screen is gone. */
    public void abandon() {
        stopped = () -> {};
        cancel();
    }

    private void end() {
        round++;
        job.set(null);
    }
}
