package ghostlight.ui.overview;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A large number that is also the way to what it counts. Zero has no colour. */
final class Tile extends Button {
    private final Label number;
    private final String name;

    Tile(long count, Tag tag, Runnable action) {
        name = tag.words();
        number = Widgets.label(Messages.text("screen.number", count), "tile-number");
        HBox top = Widgets.row(new FontIcon(tag.icon()), number);
        setGraphic(new VBox(top, Widgets.label(name, "caption")));
        getStyleClass().addAll("overview-tile", (count == 0 ? Tag.Tone.NEUTRAL : tag.tone()).styleClass());
        setAccessibleText(name + ": " + number.getText());
        setOnAction(event -> action.run());
    }

    void showAsUnchecked() {
        number.setText("–");
        setTooltip(new Tooltip(Messages.text("screen.tile.unchecked")));
        setAccessibleText(name + ": " + Messages.text("screen.tile.unchecked"));
    }
}
