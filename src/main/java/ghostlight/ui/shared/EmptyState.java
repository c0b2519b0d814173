package ghostlight.ui.shared;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Stands where there is nothing to list, and says why and what to do next. */
public final class EmptyState extends VBox {
    public EmptyState(Ikon icon, String title, String explanation, Node... actions) {
        getStyleClass().add("empty-state");
        getChildren()
                .addAll(
                        new FontIcon(icon),
                        Widgets.paragraph(title, "empty-title"),
                        Widgets.paragraph(explanation, "muted"),
                        Widgets.row(actions));
    }
}
