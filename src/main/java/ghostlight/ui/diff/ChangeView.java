package ghostlight.ui.diff;

import ghostlight.ui.shared.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One memory before and after, under a header that says where it stands. */
public final class ChangeView extends VBox {
    public ChangeView(Change change, Node... header) {
        getStyleClass().add("diff");
        HBox top = Widgets.styled(Widgets.row(header), "diff-header");
        getChildren().add(top);
        Change folded = change.folded();
        show(folded);
        if (!folded.equals(change)) {
            top.getChildren().add(Quote.unfolder(() -> show(change)));
        }
    }

    private void show(Change change) {
        getChildren().remove(1, getChildren().size());
        if (!change.before().isEmpty()) {
            getChildren().add(DiffLines.removed(change.before(), change.words().removed()));
        }
        if (change.after() != null) {
            getChildren().add(DiffLines.added(change.after(), change.words().added()));
        }
    }
}
