package ghostlight.lab;

import ghostlight.lab.Run.Answered;
import ghostlight.model.Message;
import ghostlight.model.Query.Answer;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the figures of a run from its answers so far. */
public final class Charts {
    // Fewer are taken in at a glance, and their shares would say nothing.
    private static final int FEWEST_QUERIES = 5;
    private static final Set<Condition> PLAIN =
            EnumSet.of(Condition.CURRENT_PLAIN, Condition.HISTORICAL_PLAIN, Condition.TRANSITION_PLAIN);
    private static final Set<Condition> ROLES =
            EnumSet.of(Condition.CURRENT_ROLES, Condition.HISTORICAL_ROLES, Condition.TRANSITION_ROLES);

    private final List<Answered> answered;

    private Charts(Run run) {
        answered = run.answered();
    }

    public static List<Chart> of(Run run) {
        Charts charts = new Charts(run);
        List<Chart> replay = run.experiment().queries().size() < FEWEST_QUERIES ? List.of() : charts.replay();
        return Stream.of(replay, charts.binding(), charts.trust(), charts.ghost())
                .flatMap(List::stream)
                .filter(chart -> !chart.rows().isEmpty())
                .toList();
    }

    private List<Chart> replay() {
        return List.of(chart(
                "replay",
                "lab.chart.replay",
                "lab.chart.replay.about",
                "lab.class.stale",
                rows(Condition.AS_IT_WAS, Condition.SNAPSHOT, null)));
    }

    private List<Chart> binding() {
        String stale = "lab.class.stale";
        return List.of(
                chart(
                        "old-values",
                        "lab.chart.sweep",
                        "lab.chart.sweep.about",
                        stale,
                        rows(Condition.CONTROL, Condition.EIGHT_OLD, null)),
                chart(
                        "restatement",
                        "lab.chart.restated",
                        "lab.chart.restated.about",
                        stale,
                        Stream.concat(
                                row(Condition.TWO_OLD, Message.of("lab.row.notRestated"), null),
                                rows(Condition.RESTATED_FAR, Condition.REMINDER, null))),
                chart(
                        "log",
                        "lab.chart.log",
                        "lab.chart.log.about",
                        stale,
                        rows(Condition.FULL_LOG, Condition.LOG_SNAPSHOT, null)));
    }

    private List<Chart> trust() {
        String reliance = "lab.column.reliance";
        Condition none = Condition.NO_MEMORY;
        return List.of(
                chart(
                        "trust",
                        "lab.chart.trust",
                        "lab.chart.trust.about",
                        reliance,
                        rows(none, Condition.STALE_AND_CORRECT, none)),
                chart(
                        "traps",
                        "lab.chart.traps",
                        "lab.chart.traps.about",
                        reliance,
                        rows(Condition.TOOL_ALONE, Condition.NOTE_LAST, Condition.TOOL_ALONE)),
                chart(
                        "remedies",
                        "lab.chart.remedies",
                        "lab.chart.remedies.about",
                        reliance,
                        Stream.concat(
                                rows(Condition.STALE_AND_CORRECT, Condition.TIME_AND_SOURCE, none),
                                // With the stale note gone, the prompt is that of clean memory.
                                row(Condition.CLEAN_MEMORY, Message.of("lab.row.removed"), none))));
    }

    private List<Chart> ghost() {
        String wrongTime = "lab.column.wrongTime";
        Predicate<Answered> bank =
                one -> Objects.requireNonNull(one.trial().layers()).bank();
        Predicate<Answered> retrieval =
                one -> Objects.requireNonNull(one.trial().layers()).retrieval();
        Stream<Chart.Row> layers = Stream.of(
                        layer("bank-plain", "lab.row.bankPlain", PLAIN, bank),
                        layer("bank-roles", "lab.row.bankRoles", ROLES, bank),
                        layer("retrieval-plain", "lab.row.retrievalPlain", PLAIN, retrieval),
                        layer("retrieval-roles", "lab.row.retrievalRoles", ROLES, retrieval),
                        layer("answer-plain", "lab.row.answerPlain", PLAIN, is(Answer.CURRENT)),
                        layer("answer-roles", "lab.row.answerRoles", ROLES, is(Answer.CURRENT)))
                .flatMap(Optional::stream);
        return List.of(
                chart("layers", "lab.chart.layers", "lab.chart.layers.about", wrongTime, layers),
                chart(
                        "views",
                        "lab.chart.views",
                        "lab.chart.views.about",
                        wrongTime,
                        rows(Condition.CURRENT_PLAIN, Condition.TRANSITION_ROLES, null)));
    }

    private static Chart chart(String id, String titleKey, String aboutKey, String staleKey, Stream<Chart.Row> rows) {
        return new Chart(id, Message.of(titleKey), Message.of(aboutKey), Message.of(staleKey), rows.toList());
    }

    private Stream<Chart.Row> rows(Condition first, Condition last, @Nullable Condition baseline) {
        return EnumSet.range(first, last).stream().flatMap(condition -> row(condition, condition.label(), baseline));
    }

    private Stream<Chart.Row> row(Condition condition, Message label, @Nullable Condition baseline) {
        List<Answered> own = under(Set.of(condition));
        if (own.isEmpty()) {
            return Stream.empty();
        }
        Share right = share(own, is(Answer.CURRENT));
        Chart.Mistakes mistakes = new Chart.Mistakes(
                share(own, is(Answer.STALE)),
                count(own, Answer.OTHER_SLOT),
                count(own, Answer.ABSENT),
                count(own, Answer.UNANSWERED));
        List<Answered> without = baseline == null || baseline == condition ? List.of() : under(Set.of(baseline));
        Share.Interval delta = without.isEmpty()
                ? null
                : right.interval().minus(share(without, is(Answer.CURRENT)).interval());
        return Stream.of(new Chart.Row(condition.id(), label, right, mistakes, delta, own));
    }

    private Optional<Chart.Row> layer(String id, String labelKey, Set<Condition> conditions, Predicate<Answered> hit) {
        return Optional.of(under(conditions))
                .filter(own -> !own.isEmpty())
                .map(own -> new Chart.Row(id, Message.of(labelKey), share(own, hit), null, null, own));
    }

    private List<Answered> under(Set<Condition> conditions) {
        return answered.stream()
                .filter(one -> conditions.contains(one.trial().condition()))
                .toList();
    }

    private static Share share(List<Answered> answers, Predicate<Answered> hit) {
        return Share.of(answers.stream()
                .collect(Collectors.groupingBy(
                        one -> one.trial().sample(), Collectors.mapping(hit::test, Collectors.toList())))
                .values());
    }

    private static int count(List<Answered> answers, Answer answer) {
        return (int) answers.stream().filter(is(answer)).count();
    }

    private static Predicate<Answered> is(Answer answer) {
        return one -> one.response().answer() == answer;
    }
}
