package ghostlight.ui.canvas;

import ghostlight.drawing.Part;
import ghostlight.drawing.Scroll;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** What the mouse and the touch pad do on a picture. The wheel is left to the page wherever the picture cannot move. */
final class PointerControl {
    private static final double ZOOM_PER_PIXEL = 1.006;
    private static final double TIP_OFFSET = 16;

    private final PictureCanvas canvas;
    private final PartActions actions;
    private final Tooltip tip = new Tooltip();
    private Point2D dragged = Point2D.ZERO;
    private Optional<Scroll.Track> grabbed = Optional.empty();
    private @Nullable Part hovered;

    PointerControl(PictureCanvas canvas, PartActions actions) {
        this.canvas = canvas;
        this.actions = actions;
        tip.setWrapText(true);
        tip.setStyle("-fx-max-width: 30em");
        // An open popup would otherwise take the Escape key from the window.
        tip.setHideOnEscape(false);
    }

    void install() {
        canvas.setOnMouseMoved(this::hover);
        canvas.setOnMouseExited(event -> endHover());
        canvas.setOnMousePressed(event -> {
            endHover();
            canvas.requestFocus();
            dragged = new Point2D(event.getX(), event.getY());
            grabbed = canvas.trackAt(event.getX(), event.getY());
            grabbed.ifPresent(track -> canvas.drag(track, event.getX(), event.getY()));
        });
        canvas.setOnMouseDragged(event -> {
            grabbed.ifPresentOrElse(
                    track -> canvas.drag(track, event.getX(), event.getY()),
                    () -> canvas.pan(event.getX() - dragged.getX(), event.getY() - dragged.getY()));
            dragged = new Point2D(event.getX(), event.getY());
        });
        canvas.setOnMouseClicked(this::click);
        canvas.setOnScroll(this::scroll);
        canvas.setOnZoom(event -> canvas.zoom(event.getZoomFactor(), event.getX(), event.getY()));
        canvas.focusedProperty().addListener((property, before, focused) -> endHover());
        canvas.sceneProperty().addListener((property, before, scene) -> endHover());
    }

    private void click(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress() || grabbed.isPresent()) {
            return;
        }
        canvas.partAt(event.getX(), event.getY()).ifPresent(part -> {
            if (!part.selectable()) {
                canvas.reveal(part);
            } else if (part.equals(canvas.selectedProperty().get()) && event.getClickCount() > 1) {
                actions.open(part);
            } else {
                canvas.selectedProperty().set(part);
            }
        });
    }

    private void scroll(ScrollEvent event) {
        endHover();
        if (event.isShortcutDown()) {
            canvas.zoom(Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()), event.getX(), event.getY());
            event.consume();
        } else if (canvas.pan(event.getDeltaX(), event.getDeltaY())) {
            event.consume();
        }
    }

    private void hover(MouseEvent event) {
        Part part = canvas.partAt(event.getX(), event.getY()).orElse(null);
        if (Objects.equals(part, hovered)) {
            return;
        }
        endHover();
        hovered = part;
        if (part != null) {
            canvas.setCursor(Cursor.HAND);
            tip.setText(String.join("\n", actions.explain(part)));
            tip.show(canvas, event.getScreenX() + TIP_OFFSET, event.getScreenY() + TIP_OFFSET);
        }
    }

    private void endHover() {
        hovered = null;
        tip.hide();
        canvas.setCursor(Cursor.DEFAULT);
    }
}
