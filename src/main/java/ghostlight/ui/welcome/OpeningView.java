package ghostlight.ui.welcome;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Job;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Logo;
import ghostlight.ui.shared.Widgets;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.VBox;

/** Stands in for the window's content while a store is first read. */
public final class OpeningView extends VBox {
    public OpeningView(Opener.Opening opening, Runnable cancel) {
        getStyleClass().addAll("empty-state", "opening");
        ObservableValue<Job> job = opening.store().flatMap(LiveStore::auditingProperty);
        ProgressBar bar = new ProgressBar();
        bar.setAccessibleText(Messages.text("ui.opening.progress"));
        bar.progressProperty()
                .bind(job.flatMap(Job::fractionProperty).orElse(ProgressIndicator.INDETERMINATE_PROGRESS));
        Label stage = Widgets.label("", "muted");
        stage.textProperty().bind(job.flatMap(Job::stageProperty));
        Button stop = Widgets.withId("cancel-opening", Widgets.button(Messages.text("ui.cancel"), null, cancel));
        stop.setCancelButton(true);
        getChildren()
                .addAll(
                        Logo.view(64),
                        Widgets.label(Messages.text("ui.opening.title", opening.name()), "empty-title"),
                        bar,
                        stage,
                        stop);
    }
}
