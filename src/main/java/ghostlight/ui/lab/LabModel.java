package ghostlight.ui.lab;

import ghostlight.app.Lab;
import ghostlight.app.Session;
import ghostlight.app.reading.Destination;
import ghostlight.i18n.Messages;
import ghostlight.lab.Experiment;
import ghostlight.lab.Run;
import ghostlight.lab.Runner;
import ghostlight.model.Audit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.ui.reading.Activity;
import ghostlight.ui.reading.EndpointFields;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tasks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The kept runs, the one on show, and the one under way. */
final class LabModel {
    /** Shows what would be sent, and runs {@code agreed} only if the person says so. */
    @FunctionalInterface
    interface Question {
        void confirm(List<Message> description, Run run, Runnable agreed);
    }

    /** {@code shown} is null while there is no run. */
    record Shelf(List<Run> runs, @Nullable Run shown) {}

    private static final long REFRESH_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Null until it has been read. */
    final ObjectProperty<@Nullable Shelf> shelf = new SimpleObjectProperty<>();

    final Choices choices = new Choices();
    final EndpointFields endpoint;
    final Activity working;

    private final Shell shell;
    private final Lab lab;
    private final Latest loading;
    private final Question question;
    private final Set<Message> warned = new HashSet<>();
    private String shownId = "";
    private long loadedAt;

    LabModel(Shell shell, Question question) {
        this.shell = shell;
        this.question = question;
        lab = shell.store().app().lab();
        endpoint = new EndpointFields(shell);
        working = new Activity(shell);
        loading = shell.latest();
        load();
    }

    void show(Run run) {
        shownId = run.id();
        Optional.ofNullable(shelf.get()).ifPresent(known -> shelf.set(new Shelf(known.runs(), run)));
    }

    /** Lets the charts grow during a run, without redrawing them for each answer. */
    void follow() {
        if (System.nanoTime() - loadedAt > REFRESH_NANOS) {
            load();
        }
    }

    void test(Destination destination) {
        choices.recipe()
                .ifPresentOrElse(
                        recipe -> propose(progress -> lab.test(recipe, progress), destination),
                        () -> shell.notifier().warning(Messages.text("lab.noSuite")));
    }

    void replay(Audit audit, List<Query> queries, Destination destination) {
        Session session = shell.store().session();
        boolean settled = choices.settled.get();
        propose(progress -> lab.replay(session, audit, queries, List.of(), settled), destination);
    }

    void resume(Run run) {
        try {
            ask(run, lab.destinationOf(run, "", Destination.DEFAULT_TIMEOUT_SECONDS));
        } catch (GhostlightException e) {
            shell.notifier().failure(e);
        }
    }

    void delete(Run run) {
        shell.runInOrder(() -> lab.runs().delete(run.id()), this::load);
    }

    private void propose(Tasks.Work<Experiment> experiment, Destination destination) {
        int maxTokens = choices.maxTokens.get();
        working.start(experiment, prepared -> ask(lab.draft(prepared, destination, maxTokens), destination));
    }

    private void ask(Run run, Destination destination) {
        question.confirm(Lab.describe(run, destination), run, () -> {
            shownId = run.id();
            working.start(progress -> lab.start(run, destination, progress), this::finished, this::load);
        });
    }

    private void finished(Runner.Result result) {
        result.notes().forEach(note -> shell.notifier().warning(Messages.text(note)));
        if (result.run().open().isEmpty()) {
            shell.notifier().success(Messages.text("lab.finished", result.run().title()));
        }
        load();
    }

    private void load() {
        Session session = shell.store().session();
        List<Message> unreadable = new ArrayList<>();
        loadedAt = System.nanoTime();
        loading.run(progress -> lab.runsFor(session, unreadable::add), runs -> {
            unreadable.stream()
                    .filter(warned::add)
                    .forEach(note -> shell.notifier().warning(Messages.text(note)));
            Optional<Run> shown =
                    runs.stream().filter(run -> run.id().equals(shownId)).findFirst();
            shelf.set(new Shelf(runs, shown.or(() -> runs.stream().findFirst()).orElse(null)));
        });
    }
}
