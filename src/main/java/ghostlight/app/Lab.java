package ghostlight.app;

import ghostlight.app.reading.Destination;
import ghostlight.lab.Experiment;
import ghostlight.lab.Recipe;
import ghostlight.lab.Replay;
import ghostlight.lab.Run;
import ghostlight.lab.Runner;
import ghostlight.lab.Runs;
import ghostlight.lab.Trial;
import ghostlight.model.Audit;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.model.Suggestion;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Asks a real model, and keeps the runs. Nothing is sent until {@link #start}. */
public final class Lab {
    public static final int DEFAULT_MAX_TOKENS = 2000;

    private static final String DEMO = "demo";

    private final Runs runs;
    private final Folders folders;
    private final Map<String, String> environment;

    Lab(Runs runs, Folders folders, Map<String, String> environment) {
        this.runs = runs;
        this.folders = folders;
        this.environment = environment;
    }

    public Runs runs() {
        return runs;
    }

    /** The tests, and the replays of that store, latest first. The demo also has the recordings. */
    public List<Run> runsFor(Session session, Consumer<Message> unreadable) {
        Stream<Run> own = runs.list(unreadable).stream()
                .filter(run -> run.experiment().store() == null
                        || nameOf(session).equals(run.experiment().store()));
        return Stream.concat(own, session.isDemo() ? runs.recordings().stream() : Stream.empty())
                .toList();
    }

    public Experiment test(Recipe recipe, Progress progress) {
        try (Engines engines = new Engines(folders)) {
            return Experiment.of(recipe, engines.builtin(), progress);
        }
    }

    /** {@code alsoApproved} count as approved, beside those that the person approved in the window. */
    public Experiment replay(
            Session session, Audit audit, List<Query> queries, List<Suggestion> alsoApproved, boolean settled) {
        List<Suggestion> approved =
                new ArrayList<>(Decisions.approvedIn(session.decisions().of(audit)));
        approved.addAll(alsoApproved);
        Replay.Edits edits = new Replay.Edits(
                session.changes().history(), approved, session.decisions().notRejected(audit));
        return Replay.of(audit, nameOf(session), queries, edits, settled);
    }

    public Run draft(Experiment experiment, Destination destination, int maxTokens) {
        return Runs.draft(experiment, destination.endpoint(), maxTokens);
    }

    /** The run's own model, at its own address unless another is given. */
    public Destination destinationOf(Run run, String address, int timeoutSeconds) {
        return new Destination(
                address.isBlank() ? run.plan().endpoint() : address, run.plan().model(), timeoutSeconds, environment);
    }

    /** How many requests would be made, and where: to show before asking. */
    public static List<Message> describe(Run run, Destination destination) {
        List<Trial> open = run.openTrials();
        long bytes = open.stream()
                .mapToLong(trial -> trial.prompt().getBytes(StandardCharsets.UTF_8).length)
                .sum();
        boolean replay = run.experiment().recipe() == null;
        Message what = Message.of(
                replay ? "lab.send.replay" : "lab.send.test",
                open.size(),
                (bytes + 999) / 1000,
                run.plan().model(),
                destination.endpoint().url());
        return destination.describe(what, replay);
    }

    /** Starts a draft, or goes on with a kept run. Call it only once a person has seen {@link #describe} and agreed. */
    public Runner.Result start(Run run, Destination destination, Progress progress) {
        return Runner.run(run, runs, destination.client(), progress);
    }

    private static String nameOf(Session session) {
        return session.isDemo() ? DEMO : session.info().location().toString();
    }
}
