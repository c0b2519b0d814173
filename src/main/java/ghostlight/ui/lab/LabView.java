package ghostlight.ui.lab;

import ghostlight.app.reading.Destination;
import ghostlight.i18n.Messages;
import ghostlight.lab.Replay;
import ghostlight.lab.Run;
import ghostlight.model.Audit;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.ui.reading.ActivityBar;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Job;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The ways to start a run, over the results of one. */
final class LabView extends BorderPane {
    private final LabModel model;
    private final Shell shell;
    private final ScrollPane results = Widgets.scrolling(new VBox());
    private final RunView runView;

    LabView(Shell shell) {
        this.shell = shell;
        model = new LabModel(shell, this::confirm);
        runView = new RunView(shell);
        getStylesheets().add(Theme.stylesheet("lab"));
        Button replay = Widgets.button(Messages.text("lab.replay"), Feather.REPEAT, this::replay);
        Button test = Widgets.button(Messages.text("lab.test"), Feather.PLAY, this::test);
        Stream.of(replay, test).forEach(button -> button.disableProperty().bind(model.working.job.isNotNull()));
        FlowPane buttons = Widgets.styled(
                new FlowPane(Widgets.withId("lab-replay", replay), Widgets.withId("lab-test", test)), "lab-buttons");
        setTop(Widgets.styled(
                Widgets.column(
                        Widgets.row(Widgets.label(Messages.text("lab.screen"), "page-title"), Widgets.growing(buttons)),
                        new RunBar(model, shell),
                        Widgets.withId("lab-progress", new ActivityBar(model.working))),
                "bar",
                "lab-head"));
        results.setContent(runView);
        results.setAccessibleText(Messages.text("lab.results"));
        model.shelf.subscribe(shelf -> Optional.ofNullable(shelf).ifPresent(this::show));
        model.working.job.flatMap(Job::fractionProperty).subscribe(fraction -> model.follow());
    }

    List<Command> commands() {
        return List.of(
                Command.of(Messages.text("lab.replay"), this::replay).when(model.working.job.isNull()),
                Command.of(Messages.text("lab.test"), this::test).when(model.working.job.isNull()));
    }

    void stop() {
        model.working.abandon();
    }

    private void show(LabModel.Shelf shelf) {
        Run run = shelf.shown();
        if (run == null) {
            setCenter(
                    new EmptyState(Feather.BAR_CHART_2, Messages.text("lab.empty"), Messages.text("lab.empty.about")));
            return;
        }
        if (!runView.shows(run)) {
            results.setVvalue(0);
        }
        runView.show(run);
        setCenter(results);
    }

    private void replay() {
        replay(null);
    }

    /** The form starts with that query, or else with the latest. */
    void replay(@Nullable Query chosen) {
        if (model.working.job.get() != null) {
            shell.notifier().info(Messages.text("lab.busy"));
            return;
        }
        Audit audit = shell.store().audit();
        List<Query> flagged = Replay.flagged(audit);
        if (flagged.isEmpty()) {
            shell.notifier().info(Messages.text("lab.nothingFlagged"));
            return;
        }
        model.choices.query.set(Math.max(0, flagged.indexOf(chosen)));
        ask(
                "lab.replay.title",
                RunForms.replay(model, flagged, shell.store().secrets()),
                destination -> model.replay(audit, model.choices.among(flagged), destination));
    }

    private void test() {
        ask("lab.test.title", RunForms.test(model), model::test);
    }

    /** The form comes back for as long as it names no endpoint. */
    private void ask(String titleKey, Node form, Consumer<Destination> start) {
        shell.dialogs()
                .confirm(
                        Messages.text(titleKey),
                        form,
                        Messages.text("lab.continue"),
                        () -> model.endpoint.destination().ifPresentOrElse(start, () -> ask(titleKey, form, start)));
        form.lookup(model.endpoint.address.get().isBlank() ? "#lab-address" : "#lab-model")
                .requestFocus();
    }

    private void confirm(List<Message> description, Run run, Runnable agreed) {
        shell.dialogs()
                .confirm(
                        Messages.text("lab.send.title", run.open().size()),
                        PromptViewer.ofRequests(description, run),
                        Messages.text("reading.send.confirm"),
                        agreed);
    }
}
