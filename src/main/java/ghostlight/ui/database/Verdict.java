package ghostlight.ui.database;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.model.PasswordNeededException;
import ghostlight.ui.shared.Failures;
import ghostlight.ui.shared.Widgets;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;

/** The outcome of a dialog's test, in words and in colour. */
final class Verdict {
    private final StringProperty words = new SimpleStringProperty("");
    private final StringProperty style = new SimpleStringProperty("muted");

    void clear() {
        set("", "muted");
    }

    void waiting() {
        set(Messages.text("database.connect.testing"), "muted");
    }

    void pass(String news) {
        set(news, Styles.SUCCESS);
    }

    void fail(Throwable failure) {
        set(
                failure instanceof PasswordNeededException
                        ? Messages.text("database.connect.refused")
                        : Failures.explain(failure),
                Styles.DANGER);
    }

    Label view() {
        Label label = Widgets.withId("verdict", Widgets.paragraph(""));
        label.textProperty().bind(words);
        style.subscribe(name -> label.getStyleClass().setAll("label", name));
        return label;
    }

    private void set(String text, String styleName) {
        words.set(text);
        style.set(styleName);
    }
}
