package ghostlight.ui.shared;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** As high as its content where there is room, and scrolls where there is none. A plain scroll pane reckons as if no text wrapped. */
public final class SnugScroll extends ScrollPane {
    public SnugScroll(Node content) {
        super(content);
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinSize(0, 0);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(getContent().prefHeight(width));
    }
}
