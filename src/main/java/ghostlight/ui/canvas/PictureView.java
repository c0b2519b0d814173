package ghostlight.ui.canvas;

import atlantafx.base.theme.Styles;
import ghostlight.drawing.Part;
import ghostlight.drawing.Picture;
import ghostlight.i18n.Messages;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A picture under its heading and its tools: zoom, fit and export. */
public class PictureView extends VBox {
    private final PictureCanvas canvas;
    private final HBox tools;
    private final StackPane frame;

    /** @param name the start of its nodes' ids, and of the name of an exported file */
    protected PictureView(Shell shell, String name, String heading, Picture first) {
        canvas = Widgets.withId(name + "-canvas", new PictureCanvas(first));
        PartActions actions = new PartActions(shell);
        new PointerControl(canvas, actions).install();
        new KeyControl(canvas, actions).install();
        tools = Widgets.styled(
                new HBox(
                        Widgets.label(heading, "section-title"),
                        Widgets.spacer(),
                        tool(
                                name + "-zoom-out",
                                Feather.ZOOM_OUT,
                                "picture.zoomOut",
                                () -> canvas.zoom(1 / KeyControl.ZOOM_STEP)),
                        tool(
                                name + "-zoom-in",
                                Feather.ZOOM_IN,
                                "picture.zoomIn",
                                () -> canvas.zoom(KeyControl.ZOOM_STEP)),
                        tool(name + "-fit", Feather.MAXIMIZE, "picture.fit", canvas::fit),
                        exportMenu(name, new PictureExport(shell, canvas, name))),
                "picture-tools");
        frame = Widgets.growing(Widgets.styled(new StackPane(canvas), "picture-frame"));
        getChildren().addAll(tools, frame);
        getStyleClass().addAll("picture-view", name);
        getStylesheets().add(Theme.stylesheet("pictures"));
    }

    /** Null while nothing is selected. Pictures that are bound by it share one selection. */
    public final ObjectProperty<@Nullable Part> selectedProperty() {
        return canvas.selectedProperty();
    }

    /** Scrolls and zooms until the part can be read. */
    public final void reveal(Part part) {
        canvas.reveal(part);
    }

    public final PictureCanvas canvas() {
        return canvas;
    }

    protected final void setPicture(Picture picture) {
        canvas.show(picture);
    }

    /** Otherwise it takes the room it is given, and scrolls. */
    public final void setSizedToContent(boolean sized) {
        canvas.setSizedToContent(sized);
    }

    protected final ToggleButton addToggle(String id, Ikon icon, String nameKey) {
        ToggleButton toggle = Widgets.withId(id, Widgets.iconToggle(icon, Messages.text(nameKey)));
        tools.getChildren().add(tools.getChildren().size() - 1, Widgets.styled(toggle, Styles.FLAT));
        return toggle;
    }

    /** While the toggle is on, {@code other} shows in the picture's place. */
    protected final void offerInstead(Node other, ToggleButton toggle) {

        toggle.selectedProperty()
                .addListener((property, before, on) -> frame.getChildren().setAll(on ? other : canvas));
        tools.getChildren().stream()
                .filter(Button.class::isInstance)
                .forEach(tool -> tool.disableProperty().bind(toggle.selectedProperty()));
    }

    private static Button tool(String id, Ikon icon, String key, Runnable action) {
        return Widgets.withId(id, Widgets.iconButton(icon, Messages.text(key), action));
    }

    private static MenuButton exportMenu(String name, PictureExport export) {
        MenuItem png = Links.item(name + "-as-png", "picture.export.asPng", export::asPng);
        MenuItem svg = Links.item(name + "-as-svg", "picture.export.asSvg", export::asSvg);
        return Widgets.withId(
                name + "-export", Widgets.iconMenu(Feather.DOWNLOAD, Messages.text("picture.export"), png, svg));
    }
}
