package ghostlight.ui.reading;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Job;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** Shows an activity's progress with a way to cancel it, and takes no room while there is none. */
public final class ActivityBar extends HBox {
    public ActivityBar(Activity activity) {
        ProgressBar bar = new ProgressBar(0);
        Label stage = Widgets.label("", "caption");
        bar.accessibleTextProperty().bind(stage.textProperty());
        stage.textProperty().bind(activity.job.flatMap(Job::stageProperty).orElse(""));
        bar.progressProperty().bind(activity.job.flatMap(Job::fractionProperty).orElse(0));
        getStyleClass().add("row");
        getChildren()
                .addAll(
                        bar,
                        stage,
                        Widgets.spacer(),
                        Widgets.button(Messages.text("ui.cancel"), null, activity::cancel));
        activity.job.subscribe(job -> Widgets.setShown(this, job != null));
    }
}
