package ghostlight.ui.shared;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The one owner of the look: AtlantaFX, our palette over it, and the size of text. */
public record Theme(boolean dark, int textPercent) {

    private static final double FONT_SIZE = 14;

    // Inter with emoji added; scripts/make-font makes them.
    static {
        for (String face : List.of("GhostlightSans-Regular.otf", "GhostlightSans-Bold.otf")) {
            Font.loadFont(address("fonts/" + face), FONT_SIZE);
        }
    }

    public void applyTo(Scene scene) {
        String base = dark ? new PrimerDark().getUserAgentStylesheet() : new PrimerLight().getUserAgentStylesheet();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
        scene.getStylesheets().setAll(stylesheet(dark ? "dark" : "light"), stylesheet("base"), textSize());
    }

    /** The address of {@code ghostlight/ui/<name>.css}, for a view's own list of stylesheets. */
    public static String stylesheet(String name) {
        return address(name + ".css");
    }

    private static String address(String name) {
        return Objects.requireNonNull(Theme.class.getResource("/ghostlight/ui/" + name), name)
                .toExternalForm();
    }

    // A stylesheet, unlike a style on the root, also reaches menus and tooltips.
    private String textSize() {
        double size = FONT_SIZE * textPercent / 100;
        // Ikonli sizes its icons in whole pixels only, so they cannot follow the text by em.
        String css = String.format(Locale.ROOT, """
            .root { -fx-font-family: "Ghostlight Sans"; -fx-font-size: %.1fpx; }
            .ikonli-font-icon { -fx-icon-size: %.0fpx; }
            .badge > .ikonli-font-icon { -fx-icon-size: %.0fpx; }
            .empty-state > .ikonli-font-icon { -fx-icon-size: %.0fpx; }
            """, size, size * 1.15, size * 0.85, size * 2.8);
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }
}
