package ghostlight.ui;

import ghostlight.ui.shared.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Takes the pictures of the docs by walking through the demo. Its name keeps it out of the usual test run. */
class Screenshots extends AppTest {
    private static final Path IMAGES = Path.of(System.getProperty("screenshots", "target/screenshots"));

    @Test
    void english() throws IOException {
        start(Locale.ENGLISH, false);
        take("welcome");
        openDemo();
        take("findings");
        visit(Target.OVERVIEW);
        take("overview");
        visit(Target.SLOTS);
        take("timeline");
        visit(Target.FINDINGS);
        click("#approve");
        click("#apply");
        awaitNode("#patch");
        take("apply");
        click("#sheet-confirm");
        awaitNode("#toasts .toast");
        awaitAudit();
        visit(Target.HISTORY);
        take("history");
    }

    @Test
    void chinese() throws IOException {
        start(Locale.SIMPLIFIED_CHINESE, false);
        openDemo();
        take("findings-zh");
    }

    @Test
    void dark() throws IOException {
        start(Locale.ENGLISH, true);
        openDemo();
        visit(Target.SLOTS);
        take("timeline-dark");
    }

    @Test
    void lab() throws IOException {
        start(Locale.ENGLISH, false);
        openDemo();
        visit(Target.LAB);
        awaitNode("#lab-recording");
        take("lab-replay");
        interact(() -> lookup("#lab-runs").queryComboBox().getSelectionModel().selectLast());
        take("lab-test");
    }

    private void start(Locale language, boolean dark) {
        speak(language);
        launchWith(Map.of("size.width", "1360", "size.height", "860", "window.dark", Boolean.toString(dark)));
    }

    private void openDemo() {
        click("#demo");
        click("#tour-end");
        visit(Target.FINDINGS);
        awaitNode("#story");
    }

    private void take(String name) throws IOException {
        moveTo(stage.getWidth() - 2, 2);
        settle();
        settle();
        screenshot(IMAGES.resolve(name + ".png"));
    }
}
