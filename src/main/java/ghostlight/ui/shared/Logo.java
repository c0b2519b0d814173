package ghostlight.ui.shared;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;

/** Ghostlight's icon. */
public final class Logo {
    private Logo() {}

    /** In each size that a task bar may ask for. */
    public static List<Image> images() {
        return Stream.of(16, 32, 64, 128, 256).map(Logo::image).toList();
    }

    /** {@code size} is 32, 64 or 128. The image has twice as many pixels, for dense screens. */
    public static ImageView view(int size) {
        ImageView view = new ImageView(image(size * 2));
        view.setFitWidth(size);
        view.setFitHeight(size);
        return view;
    }

    private static Image image(int size) {
        String name = "/ghostlight/assets/icon-" + size + ".png";
        return new Image(
                Objects.requireNonNull(Logo.class.getResource(name), name).toExternalForm());
    }
}
