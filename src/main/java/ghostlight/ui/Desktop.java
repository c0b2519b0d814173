package ghostlight.ui;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.ui.main.Logs;
import ghostlight.ui.main.MainWindow;
import ghostlight.ui.shared.BackgroundTasks;
import ghostlight.ui.shared.Failures;
import ghostlight.ui.shared.Tasks;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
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
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try (BackgroundTasks tasks = new BackgroundTasks()) {
            startToolkit(() -> {
                try {
                    show(app, tasks, closed, store, demo);
                } catch (RuntimeException | LinkageError e) {
                    closed.completeExceptionally(e);
                }
            });
            closed.join();
        } catch (CompletionException e) {
            throw new GhostlightException(
                    Message.of("ui.failure.noWindow", Failures.explain(Objects.requireNonNullElse(e.getCause(), e))),
                    e);
        } finally {
            Platform.exit();
        }
    }

    private static void startToolkit(Runnable started) {
        try {
            Platform.setImplicitExit(false);
            Platform.startup(started);
        } catch (RuntimeException | LinkageError e) {
            throw new GhostlightException(Message.of("ui.failure.noDisplay", String.valueOf(e.getMessage())), e);
        }
    }

    private static void show(
            Ghostlight app, Tasks tasks, CompletableFuture<Void> closed, @Nullable AuditOptions store, boolean demo) {
        Stage stage = new Stage();
        MainWindow window = new MainWindow(stage, app, tasks);
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, failure) -> window.notifier().failure(failure));
        stage.setOnHidden(event -> {
            window.opener().close();
            closed.complete(null);
        });
        if (demo) {
            window.opener().openDemo();
        } else if (store != null) {
            window.opener().open(store);
        }
        stage.show();
    }
}
