package ghostlight.ui.main;

import ghostlight.ui.settings.Preferences;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import javafx.util.Subscription;

/** Brings back the sizes that the person gave to the window, and to each divider and column that has an id. */
final class Sizes {
    private static final double WIDTH = 1280;
    private static final double HEIGHT = 800;
    private static final double LEAST_WIDTH = 860;
    private static final double LEAST_HEIGHT = 540;
    private static final Duration SETTLING = Duration.seconds(2);

    private final Preferences preferences;

    Sizes(Preferences preferences) {
        this.preferences = preferences;
    }

    Scene sceneFor(Parent root) {
        Rectangle2D room = room();
        return new Scene(
                root,
                Math.min(
                        room.getWidth(),
                        Math.max(LEAST_WIDTH, preferences.size("width").orElse(WIDTH))),
                Math.min(
                        room.getHeight(),
                        Math.max(LEAST_HEIGHT, preferences.size("height").orElse(HEIGHT))));
    }

    void keepFor(Stage stage) {
        openAt(stage, stage.getScene().getWidth(), stage.getScene().getHeight());
        boolean smallDisplay = room().getWidth() <= WIDTH || room().getHeight() <= HEIGHT;
        stage.setMaximized(preferences.size("maximised").map(flag -> flag > 0).orElse(smallDisplay));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            preferences.rememberSize("maximised", stage.isMaximized() ? 1 : 0);
            if (!stage.isMaximized() && !stage.isFullScreen()) {
                preferences.rememberSize("width", stage.getWidth());
                preferences.rememberSize("height", stage.getHeight());
            }
            preferences.saveSizes();
        });
    }

    void keepFor(Node screen) {
        // What a split pane holds can be looked up only once it has its skin.
        screen.applyCss();
        for (Node node : screen.lookupAll(".split-pane")) {
            if (node instanceof SplitPane split
                    && split.getId() != null
                    && !split.getDividers().isEmpty()) {
                DividerShare.keep(split, preferences);
            }
        }
        for (Node node : screen.lookupAll(".table-view")) {
            if (node instanceof TableView<?> table && table.getId() != null) {
                table.getColumns().stream()
                        .filter(column -> column.getId() != null)
                        .forEach(column -> keep(table.getId() + "." + column.getId(), column));
            }
        }
    }

    /** Some of Linux's window managers shrink a new window to GTK's default size, or to its least size if it has one. */
    private static void openAt(Stage stage, double width, double height) {
        Runnable resize = () -> {
            stage.setWidth(width);
            stage.setHeight(height);
        };
        resize.run();
        PauseTransition settling = new PauseTransition(SETTLING);
        Subscription insisting = stage.widthProperty().subscribe(now -> {
            if (now.doubleValue() < width / 2) {
                Platform.runLater(resize);
            }
        });
        settling.setOnFinished(event -> {
            insisting.unsubscribe();
            stage.setMinWidth(Math.min(LEAST_WIDTH, width));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, height));
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> Frames.afterNext(settling::play));
    }

    private static Rectangle2D room() {
        return javafx.stage.Screen.getPrimary().getVisualBounds();
    }

    private void keep(String name, TableColumn<?, ?> column) {
        preferences.size(name).ifPresent(column::setPrefWidth);
        column.widthProperty().subscribe((old, now) -> preferences.rememberSize(name, now.doubleValue()));
    }
}
