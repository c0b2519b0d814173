package ghostlight.ui.context;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The question above, and what it brings below. */
final class ContextView extends VBox {
    private final Shell shell;
    private final TextField question =
            Widgets.withId("context-question", Widgets.searchField(Messages.text("context.screen.ask")));

    ContextView(ContextModel model, Shell shell) {
        this.shell = shell;
        question.textProperty().bindBidirectional(model.question);
        ComboBox<String> scope = Widgets.withId("context-scope", new ComboBox<>(model.scopes));
        scope.setAccessibleText(Messages.text("context.screen.scope"));
        scope.valueProperty().bindBidirectional(model.scope);
        scope.visibleProperty().bind(Bindings.size(model.scopes).greaterThan(1));
        scope.managedProperty().bind(scope.visibleProperty());
        StackPane body = Widgets.growing(new StackPane());
        model.result.subscribe(result -> {
            if (result instanceof ContextModel.Answer answer) {
                body.getChildren().setAll(new AnswerView(answer, shell));
            } else if (result instanceof ContextModel.State state) {
                body.getChildren().setAll(snapshot(state));
            }
        });
        getChildren().addAll(Widgets.styled(Widgets.row(Widgets.growing(question), scope), "bar"), body);
    }

    void focusQuestion() {
        question.requestFocus();
    }

    private Node snapshot(ContextModel.State state) {
        if (state.slots() == 0) {
            return new EmptyState(
                    Feather.CLIPBOARD,
                    Messages.text("context.screen.noSlots"),
                    Messages.text("context.screen.noSlots.hint"));
        }
        ListView<String> lines =
                Widgets.withId("context-snapshot", new ListView<>(FXCollections.observableList(state.lines())));
        lines.getStyleClass().add(Styles.DENSE);
        lines.setAccessibleText(Messages.text("context.screen.snapshot"));
        Node heading = Widgets.row(
                Widgets.label(Messages.text("context.screen.snapshot"), "page-title"),
                Widgets.spacer(),
                copyButton("context-copy-snapshot", Messages.text("context.screen.copy"), state.text(), shell));
        return Widgets.styled(
                new VBox(
                        Widgets.column(
                                heading, Widgets.paragraph(Messages.text("context.screen.snapshot.hint"), "muted")),
                        Widgets.growing(lines)),
                "page");
    }

    static Button copyButton(String id, String name, String text, Shell shell) {
        return Widgets.withId(
                id, Widgets.button(name, Feather.COPY, () -> shell.copy(text, Messages.text("context.screen.copied"))));
    }
}
