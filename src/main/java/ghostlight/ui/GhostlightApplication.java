package ghostlight.ui;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.ui.shared.Failures;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** JavaFX makes this by reflection, and Linux desktops know the window by its name. */
public final class GhostlightApplication extends Application {
    private static final AtomicReference<@Nullable Consumer<Stage>> WAITING = new AtomicReference<>();

    static void run(Consumer<Stage> show) {
        WAITING.set(show);
        try {
            launch(GhostlightApplication.class);
        } catch (RuntimeException | LinkageError e) {
            boolean started = WAITING.get() == null;
            throw new GhostlightException(
                    started
                            ? Message.of(
                                    "ui.failure.noWindow",
                                    Failures.explain(Objects.requireNonNullElse(e.getCause(), e)))
                            : Message.of("ui.failure.noDisplay", String.valueOf(e.getMessage())),
                    e);
        }
    }

    @Override
    public void start(Stage stage) {
        Objects.requireNonNull(WAITING.getAndSet(null)).accept(stage);
    }
}
