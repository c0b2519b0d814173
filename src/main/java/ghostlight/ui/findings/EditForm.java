package ghostlight.ui.findings;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Suggestion;
import ghostlight.ui.diff.DiffLines;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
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
    private static final int MOST_ROWS = 6;
    private static final int CHARACTERS_PER_ROW = 90;

    private final Label hint = Widgets.withId("edit-hint", Widgets.paragraph(Messages.text("ui.edit.hint"), "caption"));
    private final HBox buttons;

    EditForm(Rewording rewording, Consumer<Suggestion> approve, Runnable cancel) {
        getStyleClass().addAll("column", "proposal");
        rewording.fields().forEach(this::addField);
        Runnable save = () -> save(rewording, approve);
        Button done = Widgets.keyed(Messages.text("ui.edit.approve"), Feather.CHECK, SAVE.getDisplayText(), save);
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
        for (Node node : getChildren()) {
            if (node instanceof TextArea area && node.isVisible()) {
                area.requestFocus();
                area.end();
                return;
            }
        }
        Optional.ofNullable(lookup(".check-box")).ifPresent(Node::requestFocus);
    }

    private void addField(Rewording.Field field) {
        Edit edit = field.edit();
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(Math.min(MOST_ROWS, 2 + field.text().get().length() / CHARACTERS_PER_ROW));
        area.textProperty().bindBidirectional(field.text());
        Widgets.leaveOnTab(area);
        Label name =
                Widgets.label(Messages.text("ui.edit.newText", edit.target().place()), "section-title");
        name.setLabelFor(area);
        CheckBox retire = new CheckBox(Messages.text("ui.edit.retire"));
        retire.selectedProperty().bindBidirectional(field.retire());
        Widgets.setShown(retire, edit.oldText() != null);
        Node before = DiffLines.removed(field.before(), List.of());
        field.retire().subscribe(retired -> {
            Widgets.setShown(area, !retired);
            Widgets.setShown(before, retired || edit.action() == Edit.Action.REWRITE);
        });
        getChildren().addAll(Widgets.styled(Widgets.row(name, Widgets.spacer(), retire), "field-header"), before, area);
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
