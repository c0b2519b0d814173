package ghostlight.ui.commands;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** The keys of every command that has some, menu by menu. */
public final class ShortcutsView extends ScrollPane {
    public ShortcutsView(List<CommandMenu> menus) {
        HBox columns = Widgets.styled(new HBox(), "shortcuts");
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
                columns.getChildren().add(Widgets.section(menu.name(), rows));
            }
        }
        setId("shortcuts");
        setContent(columns);
        setFocusTraversable(true);
        setAccessibleText(Messages.text("ui.command.shortcuts"));
    }
}
