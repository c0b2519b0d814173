package ghostlight.ui.shared;

import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/**
 * Something a person can do, as the menus and the palette list it.
 *
 * @param keys its shortcut. A key with no modifier is only shown here: the view that has the keyboard handles it.
 */
public record Command(String name, @Nullable KeyCombination keys, ObservableValue<Boolean> enabled, Runnable action) {
    public static Command of(String name, Runnable action) {
        return new Command(name, null, new SimpleBooleanProperty(true), action);
    }

    /** As {@link KeyCombination#valueOf} reads them; "Shortcut" is Ctrl, or ⌘ on a Mac. */
    public Command on(String shortcut) {
        return new Command(name, KeyCombination.valueOf(shortcut), enabled, action);
    }

    public Command when(ObservableValue<Boolean> condition) {
        return new Command(name, keys, condition, action);
    }

    public String keysText() {
        return keys == null ? "" : keys.getDisplayText();
    }
}
