package ghostlight.ui.lists;

import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A list beside the detail of its selected row, or an explanation where there is nothing to list. */
public abstract class Browser extends StackPane {
    protected Browser() {
        getStylesheets().add(Theme.stylesheet("screens"));
    }

    protected abstract void reveal(Target target);

    protected abstract void focusSearch();

    /** {@code share} is the part of the width that the list takes at first. */
    protected final void arrange(
            String name, Listing<?> listing, Region list, Region detail, double share, Node empty) {
        list.setMinSize(0, 0);
        detail.setMinSize(0, 0);
        SplitPane split = Widgets.withId(name + "-split", new SplitPane(list, detail));
        split.setMinSize(0, 0);
        split.setDividerPositions(share);
        split.visibleProperty().bind(listing.total.isNotEqualTo(0));
        empty.visibleProperty().bind(listing.total.isEqualTo(0));
        getChildren().setAll(split, empty);
    }
}
