package ghostlight.ui.database;

import ghostlight.app.Embedding;
import ghostlight.i18n.Messages;
import ghostlight.model.EmbeddingModel;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Asks which model made a database's vectors. Only one that gives a stored vector again is saved. */
public final class EmbeddingForm {
    private final Shell shell;
    private final TextField endpoint = Widgets.withId("embedding-endpoint", new TextField());
    private final TextField model = Widgets.withId("embedding-model", new TextField());
    private final Verdict verdict = new Verdict();
    private final VBox view;

    private EmbeddingForm(Shell shell, EmbeddingModel chosen) {
        this.shell = shell;
        endpoint.setText(chosen.endpoint());
        endpoint.setPromptText("https://api.openai.com/v1");
        model.setText(chosen.name());
        model.setPromptText("text-embedding-3-small");
        GridPane form = Forms.form();
        Forms.addRow(form, Messages.text("database.embedding.endpoint"), endpoint);
        Forms.addRow(form, Messages.text("database.embedding.model"), model);
        view = Widgets.styled(
                new VBox(
                        Widgets.paragraph(Messages.text("database.embedding.hint"), "muted"),
                        form,
                        Widgets.paragraph(
                                Messages.text("database.embedding.key", EmbeddingModel.KEY_VARIABLE), "caption"),
                        verdict.view()),
                "settings",
                "sheet-text");
    }

    public static void ask(Shell shell) {
        new EmbeddingForm(shell, shell.store().session().embedding().chosen()).show();
    }

    private void show() {
        shell.dialogs()
                .confirm(
                        Messages.text("database.embedding.title"),
                        view,
                        Messages.text("database.embedding.confirm"),
                        this::check);
        endpoint.requestFocus();
    }

    private void check() {
        EmbeddingModel named = new EmbeddingModel(endpoint.getText(), model.getText());
        Embedding embedding = shell.store().session().embedding();
        show();
        verdict.waiting();
        shell.tasks()
                .run(
                        progress -> {
                            embedding.choose(named);
                            return named;
                        },
                        this::accepted,
                        verdict::fail);
    }

    private void accepted(EmbeddingModel named) {
        if (view.getScene() != null) {
            shell.dialogs().close();
        }
        shell.notifier().success(Messages.text("database.embedding.accepted", named.name()));
        shell.store().refresh();
    }
}
