package ghostlight.lab;

import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.review.ChatClient;
import ghostlight.review.Completion;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes a run's open requests. Each answer is kept as it comes, so a run that stops can go on later. */
public final class Runner {
    /** The run as it now stands, and why requests are still open, if any are. */
    public record Result(Run run, List<Message> notes) {}

    private static final int MOST_FAILURES_IN_A_ROW = 3;

    private Runner() {}

    public static Result run(Run run, Runs runs, ChatClient client, Progress progress) {
        runs.keep(run);
        Set<Message> notes = new LinkedHashSet<>();
        int done = run.responses().size();
        int failuresInARow = 0;
        int tooLarge = 0;
        for (int position : run.open()) {
            Trial trial = run.experiment().trials().get(position);
            Message stage = Message.of("lab.asking", done + 1, run.requests());
            double fraction = (double) done++ / run.requests();
            progress.report(stage, fraction);
            Completion completion =
                    client.answer(trial.messages(), run.plan().maxTokens(), () -> progress.report(stage, fraction));
            boolean cutOff = completion.kind() == Completion.Kind.CUT_OFF;
            switch (completion.kind()) {
                case WHOLE, CUT_OFF ->
                    runs.add(run.id(), Response.of(position, trial.key(), completion.text(), cutOff));
                case TOO_LARGE -> tooLarge++;
                case FAILED -> notes.add(Message.of("lab.failed", completion.text()));
            }
            failuresInARow = completion.kind() == Completion.Kind.FAILED ? failuresInARow + 1 : 0;
            if (failuresInARow == MOST_FAILURES_IN_A_ROW) {
                notes.add(Message.of("lab.gaveUp", failuresInARow));
                break;
            }
        }
        if (tooLarge > 0) {
            notes.add(Message.of("lab.tooLarge", tooLarge));
        }
        return new Result(runs.get(run.id()), List.copyOf(notes));
    }
}
