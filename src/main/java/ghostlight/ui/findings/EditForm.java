package ghostlight.ui.findings;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Suggestion;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Stands in for the diff while the person edits. The evidence stays in view above it. */
final class EditForm extends VBox {
    private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+Enter");

    private final Label hint = Widgets.withId("edit-hint", Widgets.paragraph(Messages.text("ui.edit.hint"), "caption"));
    private final HBox buttons;

    EditForm(Rewording rewording, Consumer<Suggestion> approve, Runnable cancel) {
        getStyleClass().addAll("column", "proposal");
        for (int i = 0; i < rewording.edits().size(); i++) {
            addField(rewording.edits().get(i), rewording.text(i));
        }
        Runnable save = () -> save(rewording, approve);
        Button done = DecisionBar.keyed(Messages.text("ui.edit.approve"), Feather.CHECK, SAVE.getDisplayText(), save);
        buttons = Widgets.row(
                Widgets.withId("edit-save", Widgets.styled(done, Styles.ACCENT)),
                Widgets.withId("edit-cancel", Widgets.button(Messages.text("ui.cancel"), null, cancel)),
                hint);
        for (Node part : List.of(this, Widgets.styled(buttons, "decision-bar"))) {
            part.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (SAVE.match(event) || event.getCode() == KeyCode.ESCAPE) {
                    event.consume();
                    (SAVE.match(event) ? save : cancel).run();
                }
            });
        }
    }

    /** They stay in place while the fields scroll. */
    HBox buttons() {
        return buttons;
    }

    void focus() {
        if (lookup(".text-area") instanceof TextArea first) {
            first.requestFocus();
            first.end();
        }
    }

    private void addField(Edit edit, StringProperty text) {
        TextArea field = new TextArea();
        field.setWrapText(true);
        field.setPrefRowCount(3);
        field.textProperty().bindBidirectional(text);
        Widgets.leaveOnTab(field);
        Label name =
                Widgets.label(Messages.text("ui.edit.newText", edit.target().place()), "section-title");
        name.setLabelFor(field);
        getChildren().addAll(name, field);
    }

    private void save(Rewording rewording, Consumer<Suggestion> approve) {
        try {
            approve.accept(rewording.result());
        } catch (GhostlightException refused) {
            hint.setText(Messages.text(refused.explanation()));
            hint.setGraphic(new FontIcon(Feather.ALERT_OCTAGON));
            hint.getStyleClass().setAll("label", "problem");
        }
    }
}
