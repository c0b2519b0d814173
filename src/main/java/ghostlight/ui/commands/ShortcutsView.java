package ghostlight.ui.commands;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;

/** The keys of every command that has some, menu by menu. */
public final class ShortcutsView extends FlowPane {
    public ShortcutsView(List<CommandMenu> menus) {
        getStyleClass().add("shortcuts");
        for (CommandMenu menu : menus) {
            GridPane rows = Forms.form();
            menu.commands().stream()
                    .filter(command -> command.keys() != null)
                    .forEach(command -> rows.addRow(
                            rows.getRowCount(),
                            Widgets.label(command.name()),
                            Widgets.label(command.keysText(), "muted", "strong")));
            // The Help menu has one key only, and the person has just used it.
            if (rows.getRowCount() > 1) {
                getChildren().add(Widgets.section(menu.name(), rows));
            }
        }
        setId("shortcuts");
        setRowValignment(VPos.TOP);
        // The arrow keys then scroll it.
        setFocusTraversable(true);
        setAccessibleText(Messages.text("ui.command.shortcuts"));
    }
}
