package ghostlight.ui.lists;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.ui.shared.Draft;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextArea;

/** Asks for a memory's words. */
public final class Wording {
    private Wording() {}

    /** {@code changed} gets the new text with its secrets back in place, or a blank one if the memory is to go. */
    public static void edit(Shell shell, Memory memory, String hint, Consumer<String> changed) {
        Draft draft = new Draft(memory.text(), text -> shell.store().secrets().textOf(memory, text));
        ask(shell, "screen.care.edit.title", hint, draft.shown(), typed -> {
            try {
                changed.accept(draft.restore(typed));
            } catch (GhostlightException brokenMask) {
                shell.notifier().failure(brokenMask);
            }
        });
    }

    /** Words that are left as they were are no answer. */
    public static void ask(Shell shell, String titleKey, String hint, String initial, Consumer<String> answered) {
        TextArea field = Widgets.withId("wording", new TextArea(initial));
        field.setWrapText(true);
        field.setPrefRowCount(4);
        field.setAccessibleText(Messages.text(titleKey));
        Widgets.leaveOnTab(field);
        Node content = Widgets.styled(Widgets.column(field, Widgets.paragraph(hint, "caption")), "sheet-text");
        shell.dialogs().confirm(Messages.text(titleKey), content, Messages.text("screen.care.save"), () -> {
            if (field.getText().strip().equals(initial.strip())) {
                shell.notifier().info(Messages.text("screen.care.unchanged"));
            } else {
                answered.accept(field.getText());
            }
        });
        field.requestFocus();
        field.end();
    }
}
