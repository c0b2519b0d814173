package ghostlight.ui.commands;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** The menu bar; on a Mac, the system's. */
public final class CommandMenuBar extends MenuBar {
    private final ObservableBooleanValue blocked;

    /** No command runs while {@code blocked} holds. */
    public CommandMenuBar(ObservableBooleanValue blocked) {
        this.blocked = blocked;
        setUseSystemMenuBar(true);
    }

    public void show(List<CommandMenu> menus) {
        // Removing a menu alone would leave its shortcuts registered with the scene.
        getMenus().forEach(menu -> menu.getItems().clear());
        getMenus().setAll(menus.stream().map(this::menuOf).toList());
    }

    private Menu menuOf(CommandMenu commands) {
        Menu menu = new Menu(commands.name());
        for (List<Command> group : commands.groups()) {
            if (!menu.getItems().isEmpty() && !group.isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.forEach(command -> menu.getItems().add(itemOf(command)));
        }
        return menu;
    }

    private MenuItem itemOf(Command command) {
        MenuItem item = Widgets.menuItem(command.name(), command.action());
        if (isLetter(command.keys())) {
            item.setText(Messages.text("ui.menu.withKey", command.name(), command.keysText()));
        } else {
            item.setAccelerator(command.keys());
        }
        item.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> blocked.get() || !command.enabled().getValue(), blocked, command.enabled()));

        return item;
    }

    // As an accelerator, a bare letter would also fire while the person types.
    private static boolean isLetter(@Nullable KeyCombination keys) {
        return keys instanceof KeyCodeCombination key
                && key.getCode().isLetterKey()
                && key.getShortcut() == KeyCombination.ModifierValue.UP;
    }
}
