package ghostlight.ui.shared;

import ghostlight.model.Progress;
import java.util.function.Consumer;

/** Keeps slow work off the FX thread. Results come back on it, and never after a cancel. */
public interface Tasks {
    @FunctionalInterface
    interface Work<T> {
        T run(Progress progress) throws Exception;
    }

    <T> Job run(Work<T> work, Consumer<T> done, Consumer<Throwable> failed);

    /** For work that stores something: it runs in the order given, and is finished before the program ends. */
    <T> Job runInOrder(Work<T> work, Consumer<T> done, Consumer<Throwable> failed);

    /** The same, for work that has no result. */
    default void runInOrder(Runnable work, Runnable done, Consumer<Throwable> failed) {
        runInOrder(
                progress -> {
                    work.run();
                    return true;
                },
                finished -> done.run(),
                failed);
    }
}
