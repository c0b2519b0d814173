package ghostlight.ui;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.ui.main.Logs;
import ghostlight.ui.main.MainWindow;
import ghostlight.ui.shared.BackgroundTasks;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts the window. */
public final class Desktop {
    private Desktop() {}

    /**
     * Returns once the window has closed and every decision and write-back has reached the disk.
     *
     * @throws GhostlightException if there is no display
     */
    public static void launch(Ghostlight app, @Nullable AuditOptions store, boolean demo) {
        Logs.start(app.folders().logs());
        try (BackgroundTasks tasks = new BackgroundTasks()) {
            GhostlightApplication.run(stage -> show(new MainWindow(stage, app, tasks), stage, store, demo));
        }
    }

    private static void show(MainWindow window, Stage stage, @Nullable AuditOptions store, boolean demo) {
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, failure) -> window.notifier().failure(failure));
        stage.setOnHidden(event -> window.opener().close());
        if (demo) {
            window.opener().openDemo();
        } else if (store != null) {
            window.opener().open(store);
        }
        stage.show();
        Logs.noteFirstFrame();
    }
}
