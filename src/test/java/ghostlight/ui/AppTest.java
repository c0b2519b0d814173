package ghostlight.ui;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.model.Progress;
import ghostlight.ui.main.MainWindow;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.WindowTest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.text.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.robot.Motion;

/** Drives the whole window, with real threads, a real workspace and real files. */
public abstract class AppTest extends WindowTest {
    @TempDir
    protected Path folder;

    protected Ghostlight app;
    protected MainWindow window;
    private CountedTasks tasks;

    /** Starts Ghostlight, or quits and starts it again with the same workspace. */
    protected void launch() {
        quit();
        app = Ghostlight.in(folder.resolve("home"));
        if (app.setting("size.width").isEmpty()) {
            app.saveSettings(Map.of("size.width", "1280", "size.height", "720"));
        }
        tasks = new CountedTasks();
        interact(() -> {
            window = new MainWindow(newStage(), app, tasks);
            stage.show();
        });
    }

    protected void launchWith(Map<String, String> settings) {
        quit();
        Ghostlight.in(folder.resolve("home")).saveSettings(settings);
        launch();
    }

    /** The ids of the screens in the sidebar. */
    protected List<String> screens() {
        return onFx(() -> visibleNodes()
                .map(Node::getId)
                .filter(id -> id != null && id.startsWith("go-"))
                .map(id -> id.substring("go-".length()))
                .toList());
    }

    /** Shows the screen, and waits until what it loads in the background has arrived. */
    protected void visit(String screen) {
        Button entry = (Button) awaitNode("#go-" + screen);
        interact(entry::fire);
        settle();
    }

    /** The listener runs on the thread that does the work, and so can hold it up. */
    protected void onProgress(Progress listener) {
        tasks.onProgress(listener);
    }

    protected void settle() {
        await(tasks::isIdle);
        interact(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    @AfterEach
    protected void quit() {
        if (tasks != null) {
            interact(() -> {
                stage.close();
                window.opener().close();
            });
            tasks.close();
            tasks = null;
        }
    }

    protected void open(Path store, Path... transcripts) {
        interact(() -> window.opener().open(AuditOptions.of(store, List.of(transcripts))));
        await(() -> window.opener().openingProperty().get() == null);
        awaitNode("#sentence");
    }

    protected LiveStore store() {
        return window.opener().storeProperty().get();
    }

    protected void awaitAudit() {
        await(() -> store().auditingProperty().get() == null
                && !store().writingProperty().get());
    }

    /** Waits until such a node is laid out, visible and enabled. */
    protected Node awaitNode(String selector) {
        await(() -> usable(selector).isPresent());
        return onFx(() -> usable(selector).orElseThrow());
    }

    protected boolean shows(String selector) {
        return onFx(() -> usable(selector).isPresent());
    }

    protected void click(String selector) {
        awaitNode(selector);
        settle();
        clickOn(awaitNode(selector), Motion.DIRECT);
    }

    /** Waits until some visible text under the selector holds the words. */
    protected void awaitText(String selector, String words) {
        try {
            await(() -> textUnder(selector).contains(words));
        } catch (AssertionError e) {
            assertThat(onFx(() -> textUnder(selector))).contains(words);
        }
    }

    protected String textOf(String selector) {
        return onFx(() -> textUnder(selector));
    }

    /** Every visible node of the window. Call it on the FX thread. */
    protected Stream<Node> visibleNodes() {
        return visibleUnder(stage.getScene().getRoot());
    }

    private String textUnder(String selector) {
        return stage.getScene().getRoot().lookupAll(selector).stream()
                .flatMap(AppTest::visibleUnder)
                .map(node -> node instanceof Text text && !(node instanceof FontIcon) ? text.getText() : "")
                .collect(Collectors.joining());
    }

    private Optional<Node> usable(String selector) {
        Set<Node> matching = stage.getScene().getRoot().lookupAll(selector);
        return visibleNodes()
                .filter(node -> matching.contains(node)
                        && !node.isDisabled()
                        && node.getLayoutBounds().getWidth() > 0)
                .findFirst();
    }

    private static Stream<Node> visibleUnder(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), children.stream().flatMap(AppTest::visibleUnder));
    }
}
