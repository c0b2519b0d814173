package ghostlight.cli;

import ghostlight.model.Message;
import ghostlight.model.Progress;
import java.util.concurrent.TimeUnit;

/** Writes progress to standard error, once work has taken long enough for a person to wonder. */
final class SlowWorkReporter implements Progress {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Console console;
    private long lastReport = System.nanoTime();

    SlowWorkReporter(Console console) {
        this.console = console;
    }

    @Override
    public synchronized void report(Message stage, double fraction) {
        if (System.nanoTime() - lastReport >= QUIET_NANOS) {
            lastReport = System.nanoTime();
            console.warn(fraction < 0 ? stage : Message.of("cli.progress", stage, fraction));
        }
    }
}
