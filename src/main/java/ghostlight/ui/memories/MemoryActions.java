package ghostlight.ui.memories;

import ghostlight.i18n.Messages;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.slots.Corrector;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** What a person can do with the selected memory. */
final class MemoryActions extends FlowPane {
    private final MemoriesModel model;

    MemoryActions(MemoriesModel model, Shell shell) {
        this.model = model;
        getStyleClass().addAll("part-bar", "detail-header");
        setMinHeight(USE_PREF_SIZE);
        MemoryCare care = new MemoryCare(shell);
        Predicate<Memory> pinned = memory -> shell.store().audit().upkeep().isPinned(memory);
        MenuItem pin = Links.item(
                "memory-pin", "screen.care.pin", onSelected(memory -> care.setPinned(memory, !pinned.test(memory))));
        MenuButton more = new MenuButton(
                Messages.text("screen.care.more"),
                null,
                Links.item("memory-retire", "screen.care.retire", onSelected(care::retire)),
                pin,
                Links.item(
                        "memory-replaced-by",
                        "screen.correct.replacedBy",
                        onSelected(new Corrector(shell)::linkToNewer)));
        Button history = button(
                "memory-history",
                "screen.care.inHistory",
                Feather.CLOCK,
                memory -> shell.navigator().show(new Target.EditOf(memory)));
        getChildren()
                .addAll(
                        button("memory-edit", "screen.care.edit", Feather.EDIT_3, care::edit),
                        button("memory-open", "screen.editor.open", Feather.EXTERNAL_LINK, model::openInEditor),
                        Widgets.withId("memory-more", more),
                        history);
        model.listing.selected.subscribe(row -> onSelected(memory -> {
                    boolean retired = memory.standing() == Standing.RETIRED;
                    getChildren().forEach(button -> Widgets.setShown(button, button.equals(history) == retired));
                    pin.setText(Messages.text(pinned.test(memory) ? "screen.care.unpin" : "screen.care.pin"));
                })
                .run());
    }

    private Button button(String id, String key, Feather icon, Consumer<Memory> action) {
        return Widgets.withId(id, Widgets.button(Messages.text(key), icon, onSelected(action)));
    }

    private Runnable onSelected(Consumer<Memory> action) {
        return () -> Optional.ofNullable(model.listing.selected.get())
                .map(MemoryRow::memory)
                .ifPresent(action);
    }
}
