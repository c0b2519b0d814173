package ghostlight.ui.lab;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.lab.Run;
import ghostlight.report.LabReport;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Chooses the run on show, and holds what can be done with it. */
final class RunBar extends HBox {
    private final LabModel model;
    private final Shell shell;
    private final ComboBox<Run> runs =
            Forms.choice(List.of(), run -> Messages.text("lab.choice", run.title(), run.state()));
    private final Button resume;
    private final Button delete;
    private boolean filling;

    RunBar(LabModel model, Shell shell) {
        this.model = model;
        this.shell = shell;
        resume = Widgets.button(
                Messages.text("lab.resume"), Feather.PLAY, () -> model.resume(runs.getValue()), Styles.ACCENT);
        delete = Widgets.iconButton(Feather.TRASH_2, Messages.text("lab.delete"), this::delete);
        delete.disableProperty().bind(model.working.job.isNotNull());
        runs.setAccessibleText(Messages.text("lab.runs"));
        runs.setMinWidth(0);
        runs.setMaxWidth(Double.MAX_VALUE);
        runs.valueProperty().subscribe(run -> {
            if (!filling && run != null) {
                model.show(run);
            }
        });
        getStyleClass().add("row");
        getChildren()
                .addAll(
                        Widgets.withId("lab-runs", Widgets.growing(runs)),
                        Widgets.withId("lab-resume", resume),
                        exportMenu(),
                        Widgets.withId("lab-delete", delete));
        model.shelf.subscribe(this::fill);
        model.working.job.subscribe(() -> fill(model.shelf.get()));
    }

    private void fill(LabModel.@Nullable Shelf shelf) {
        Run shown = shelf == null ? null : shelf.shown();
        Widgets.setShown(this, shown != null);
        if (shelf != null && shown != null) {
            filling = true;
            if (!runs.getItems().equals(shelf.runs())) {
                runs.getItems().setAll(shelf.runs());
            }
            runs.setValue(shown);
            filling = false;
            Widgets.setShown(resume, !shown.open().isEmpty() && model.working.job.get() == null);
            Widgets.setShown(delete, !shown.recording());
        }
    }

    private MenuButton exportMenu() {
        MenuButton menu = new MenuButton(
                Messages.text("picture.export"),
                new FontIcon(Feather.DOWNLOAD),
                exportItem("lab-as-html", "lab.export.html", ".html"),
                exportItem("lab-as-csv", "lab.export.csv", ".csv"));
        menu.setMinWidth(Region.USE_PREF_SIZE);
        return Widgets.withId("lab-export", menu);
    }

    private MenuItem exportItem(String id, String key, String extension) {
        return Links.item(id, key, () -> {
            Run run = runs.getValue();
            shell.export(Messages.text(key), "lab-" + run.id() + extension, file -> LabReport.write(run, file));
        });
    }

    private void delete() {
        Run run = runs.getValue();
        shell.dialogs()
                .confirmLoss(
                        Messages.text("lab.delete.title"),
                        Messages.text("lab.delete.about", run.title()),
                        Messages.text("lab.delete"),
                        () -> model.delete(run));
    }
}
