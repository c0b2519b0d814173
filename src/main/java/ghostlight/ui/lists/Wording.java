package ghostlight.ui.lists;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextArea;

/** Asks for a memory's words. */
public final class Wording {
    private Wording() {}

    public static void ask(Shell shell, String titleKey, String hint, String initial, Consumer<String> answered) {
        TextArea field = Widgets.withId("wording", new TextArea(initial));
        field.setWrapText(true);
        field.setPrefRowCount(4);
        field.setAccessibleText(Messages.text(titleKey));
        Widgets.leaveOnTab(field);
        Node content = Widgets.styled(Widgets.column(field, Widgets.paragraph(hint, "caption")), "sheet-text");
        shell.dialogs()
                .confirm(
                        Messages.text(titleKey),
                        content,
                        Messages.text("screen.care.save"),
                        () -> answered.accept(field.getText()));
        field.requestFocus();
        field.end();
    }
}
