package ghostlight.ui.canvas;

import ghostlight.drawing.Ink;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** The colour of each ink, which a canvas takes from its stylesheet as {@code -ink-ghost-fill} and the like. */
final class Palette {
    private static final StyleablePropertyFactory<PictureCanvas> FACTORY =
            new StyleablePropertyFactory<>(Region.getClassCssMetaData());

    static {
        for (Ink ink : Ink.values()) {
            FACTORY.createColorCssMetaData(
                    nameOf(ink), canvas -> canvas.palette().property(ink), Color.TRANSPARENT);
        }
    }

    private final Map<Ink, StyleableProperty<Color>> colours = new EnumMap<>(Ink.class);

    Palette(PictureCanvas owner, Runnable changed) {
        for (Ink ink : Ink.values()) {
            var colour = (SimpleStyleableObjectProperty<Color>)
                    FACTORY.createStyleableColorProperty(owner, ink.name(), nameOf(ink));
            colour.addListener((property, before, after) -> changed.run());
            colours.put(ink, colour);
        }
    }

    static List<CssMetaData<? extends Styleable, ?>> cssMetaData() {
        return FACTORY.getCssMetaData();
    }

    Color colourOf(Ink ink) {
        return Objects.requireNonNullElse(property(ink).getValue(), Color.TRANSPARENT);
    }

    /** The colours of this moment as CSS writes them, for use on any thread. */
    Function<Ink, String> asCss() {
        Map<Ink, String> written =
                Stream.of(Ink.values()).collect(Collectors.toMap(ink -> ink, ink -> hex(colourOf(ink))));
        return ink -> Objects.requireNonNull(written.get(ink));
    }

    private StyleableProperty<Color> property(Ink ink) {
        return Objects.requireNonNull(colours.get(ink));
    }

    private static String hex(Color colour) {
        return "#%02x%02x%02x"
                .formatted(
                        Math.round(colour.getRed() * 255),
                        Math.round(colour.getGreen() * 255),
                        Math.round(colour.getBlue() * 255));
    }

    private static String nameOf(Ink ink) {
        return "-ink-" + ink.cssName();
    }
}
