package ghostlight.ui.shared;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;

/** A scroll pane does not follow the keyboard's focus by itself. */
public final class Scrolling {
    private static final double MARGIN = 12;

    private Scrolling() {}

    /** Scrolls the nearest scroll pane no further than it must. Of a node too high to fit, the top shows. */
    public static void bringIntoView(Node node) {
        Parent parent = node.getParent();
        while (parent != null && !(parent instanceof ScrollPane)) {
            parent = parent.getParent();
        }
        if (!(parent instanceof ScrollPane pane) || pane.getContent() == null) {
            return;
        }
        double visible = pane.getViewportBounds().getHeight();
        double hidden = pane.getContent().getLayoutBounds().getHeight() - visible;
        if (hidden > 0) {
            Bounds place = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
            double top = Math.max(pane.getVvalue() * hidden, place.getMaxY() + MARGIN - visible);
            pane.setVvalue(Math.max(0, Math.min(1, Math.min(top, place.getMinY() - MARGIN) / hidden)));
        }
    }
}
