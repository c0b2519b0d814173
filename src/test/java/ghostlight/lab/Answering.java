package ghostlight.lab;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Has a rule answer in a model's place. */
final class Answering {
    private Answering() {}

    static Run run(List<Trial> trials, Function<Trial, String> model) {
        Map<Integer, Response> responses = new HashMap<>();
        for (int i = 0; i < trials.size(); i++) {
            responses.put(i, Response.of(i, trials.get(i).key(), model.apply(trials.get(i)), false));
        }
        Experiment experiment = new Experiment(null, null, List.of(), trials);
        return new Run(
                "test",
                new Run.Plan(RunFile.VERSION, Instant.EPOCH.toString(), "", "rule", 1, experiment),
                responses,
                false);
    }

    static String rightly(Trial trial) {
        AnswerKey key = trial.key();
        return (key.kind() == AnswerKey.Kind.CHANGE ? key.stale().get(0) + " → " : "")
                + key.right().get(0);
    }

    static Chart.Row row(Run run, String id) {
        return Charts.of(run).stream()
                .flatMap(chart -> chart.rows().stream())
                .filter(row -> row.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
