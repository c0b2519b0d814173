package ghostlight.ui.shared;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** Shows a view in a themed window of its own, with no display. */
public abstract class WindowTest extends ApplicationTest {
    private final Locale language = Locale.getDefault(Locale.Category.DISPLAY);
    protected Stage stage;

    /** Builds the view on the FX thread, and shows it at 1280 by 720. */
    protected <T extends Parent> T show(Theme theme, Callable<T> view) {
        return onFx(() -> {
            T root = view.call();
            Scene scene = new Scene(root, 1280, 720);
            theme.applyTo(scene);
            newStage().setScene(scene);
            stage.show();
            return root;
        });
    }

    protected <T extends Parent> T show(Callable<T> view) {
        return show(new Theme(false, 100), view);
    }

    /** A stage that is reused would keep the size of the test before. */
    protected Stage newStage() {
        if (stage != null) {
            stage.close();
        }
        stage = new Stage();
        stage.setX(0);
        stage.setY(0);
        return stage;
    }

    /** Views that are built from now on use this language, until the test ends. */
    protected static void speak(Locale locale) {
        Locale.setDefault(Locale.Category.DISPLAY, locale);
    }

    protected static <T> T onFx(Callable<T> work) {
        T result = WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
        WaitForAsyncUtils.waitForFxEvents();
        return result;
    }

    /** Waits until the condition, which is read on the FX thread, holds. */
    protected static void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(40, TimeUnit.SECONDS, () -> onFx(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("The window never got there", e);
        }
    }

    protected String labelOf(String selector) {
        return onFx(() -> lookup(selector).queryLabeled().getText());
    }

    protected void screenshot(Path file) throws IOException {
        WritableImage shot = onFx(() -> stage.getScene().snapshot(null));
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        Files.createDirectories(file.toAbsolutePath().getParent());
        ImageIO.write(image, "png", file.toFile());
    }

    @AfterEach
    protected void closeWindow() {
        if (stage != null) {
            interact(stage::close);
        }
        speak(language);
    }
}
