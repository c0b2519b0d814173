package ghostlight.ui.memories;

import ghostlight.i18n.Messages;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.slots.Corrector;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** What a person can do with one memory. */
final class MemoryActions extends FlowPane {
    MemoryActions(Memory memory, MemoriesModel model, Shell shell) {
        getStyleClass().add("part-bar");
        MemoryCare care = new MemoryCare(shell);
        boolean pinned = shell.store().audit().upkeep().isPinned(memory);
        Button edit = Widgets.button(Messages.text("screen.care.edit"), Feather.EDIT_3, () -> care.edit(memory));
        Button open = Widgets.button(
                Messages.text("screen.editor.open"), Feather.EXTERNAL_LINK, () -> model.openInEditor(memory));
        MenuButton more = new MenuButton(
                Messages.text("screen.care.more"),
                null,
                Links.item("memory-retire", "screen.care.retire", () -> care.retire(memory)),
                Links.item(
                        "memory-pin",
                        pinned ? "screen.care.unpin" : "screen.care.pin",
                        () -> care.setPinned(memory, !pinned)),
                Links.item(
                        "memory-replaced-by",
                        "screen.correct.replacedBy",
                        () -> new Corrector(shell).linkToNewer(memory)));
        getChildren()
                .addAll(
                        Widgets.withId("memory-edit", edit),
                        Widgets.withId("memory-open", open),
                        Widgets.withId("memory-more", more));
        if (memory.standing() == Standing.RETIRED) {
            getChildren()
                    .setAll(Widgets.withId(
                            "memory-history",
                            Widgets.button(
                                    Messages.text("screen.care.inHistory"),
                                    Feather.CLOCK,
                                    () -> shell.navigator().show(new Target.EditOf(memory)))));
        }
    }
}
