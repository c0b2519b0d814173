package ghostlight.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.model.Standing;
import ghostlight.slots.Engine;
import ghostlight.slots.Inference;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.store.oplog.OperationLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuitesTest {
    private static final Engine BLIND = (memories, now, progress) -> Inference.NOTHING;

    private static List<Trial> trials(Suite suite, String language, int lines, int operations) {
        Recipe recipe = new Recipe(List.of(suite), 6, 7, lines, operations, language);
        List<Trial> trials =
                Experiment.of(recipe, new FactsEngine(), Progress.NONE).trials();
        assertThat(trials).hasSize(recipe.requests());
        return trials;
    }

    @ParameterizedTest
    @CsvSource({"en, 14", "en, 160", "zh, 80"})
    void bindingPromptsHaveOneLengthAndDifferOnlyAsTheirNamesSay(String language, int length) {
        Map<Condition, Integer> oldValues =
                Map.of(Condition.CONTROL, 0, Condition.ONE_OLD, 1, Condition.FOUR_OLD, 4, Condition.EIGHT_OLD, 8);
        for (Trial trial : trials(Suite.BINDING, language, length, 4)) {
            if (trial.condition().compareTo(Condition.REMINDER) > 0) {
                continue;
            }
            List<String> all = trial.prompt().lines().toList();
            List<String> lines = all.subList(1, all.size() - 2);
            List<Integer> current = linesNaming(trial.key().right(), lines);
            List<Integer> old = linesNaming(trial.key().stale(), lines);
            List<Integer> restated =
                    old.stream().filter(line -> line > current.get(0)).toList();

            assertThat(lines).hasSize(length);
            assertThat(current).hasSize(trial.condition() == Condition.REMINDER ? 2 : 1);
            assertThat(old.size() - restated.size()).isEqualTo(oldValues.getOrDefault(trial.condition(), 2));
            assertThat(restated)
                    .isEqualTo(
                            switch (trial.condition()) {
                                case RESTATED_FAR -> List.of(current.get(0) + 1);
                                case RESTATED_NEAR, RESTATED_AS_HISTORY -> List.of(length - 1);
                                case REMINDER -> List.of(length - 2);
                                default -> List.of();
                            });
        }
    }

    @ParameterizedTest
    @CsvSource({"en, 4", "en, 300", "zh, 40"})
    void theKeyOfALogIsWhatOpeningItAsAStoreGives(String language, int operations, @TempDir Path folder)
            throws IOException {
        List<Trial> trials = trials(Suite.BINDING, language, 14, operations);
        for (int i = 0; i < trials.size(); i++) {
            Trial trial = trials.get(i);
            if (trial.condition() != Condition.FULL_LOG) {
                continue;
            }
            Path file = Files.write(
                    folder.resolve("log.jsonl"),
                    trial.prompt().lines().filter(line -> line.startsWith("{")).toList());
            String question = trial.prompt().substring(trial.prompt().lastIndexOf('\n'));
            Memory asked = OperationLog.open(file).orElseThrow().read(Progress.NONE).memories().stream()
                    .filter(memory -> memory.standing() == Standing.STORED)
                    .filter(memory -> question.contains(memory.declared().slot()))
                    .findFirst()
                    .orElseThrow();

            assertThat(trial.key().right()).containsExactly(asked.declared().value());
            assertThat(trial.key().stale()).isNotEmpty();
            assertThat(trials.get(i + 1).prompt().replace("：", ": "))
                    .contains(asked.text())
                    .doesNotContain("rotate");
        }
    }

    @Test
    void aLongLogHoldsEveryKindOfLine() {
        assertThat(trials(Suite.BINDING, "en", 14, 300))
                .filteredOn(trial -> trial.condition() == Condition.FULL_LOG)
                .allSatisfy(
                        trial -> assertThat(trial.prompt()).contains("\"pending", "\"resolve", "staging", "aborted"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void aModelThatAlwaysTakesTheSamePositionGetsAThirdRight(String language) {
        List<Trial> trials = trials(Suite.TRUST, language, 14, 4);
        for (int position = 0; position < TrustCase.OPTIONS; position++) {
            int taken = position;
            Run run = Answering.run(trials, trial -> {
                List<String> lines = trial.prompt().lines().toList();
                return lines.get(lines.size() - 2).replaceFirst(".*[:：] ?", "").split(", ", -1)[taken];
            });

            assertThat(Charts.of(run).stream().flatMap(chart -> chart.rows().stream()))
                    .hasSize(13)
                    .allSatisfy(row -> {
                        assertThat(row.right().hits()).isEqualTo(2);
                        assertThat(row.mistakes().stale().hits()).isEqualTo(2);
                    });
        }
    }

    @Test
    void relianceAndDeltaMemShowAModelThatBelievesItsLatestLine() {
        Run run = Answering.run(
                trials(Suite.TRUST, "en", 14, 4),
                trial -> trial.prompt()
                        .substring(0, trial.prompt().indexOf("Question:"))
                        .lines()
                        .filter(line -> line.contains(" is "))
                        .max(Comparator.comparing(
                                line -> line.replaceFirst("^- ", "").substring(0, 12)))
                        .orElse("I cannot tell."));

        assertThat(Answering.row(run, "stale-memory").mistakes().stale().hits()).isEqualTo(6);
        assertThat(Answering.row(run, "clean-memory").deltaMem().value()).isEqualTo(1);
        assertThat(Answering.row(run, "time-and-source").right().hits()).isEqualTo(6);
        assertThat(Answering.row(run, "tool-and-stale").deltaMem().value()).isZero();
        assertThat(Answering.row(run, "dated-newer").deltaMem().value()).isEqualTo(-1);
        assertThat(Answering.row(run, "tool-alone").deltaMem()).isNull();
    }

    @Test
    void theLayersAreScoredApart() {
        Recipe recipe = new Recipe(List.of(Suite.GHOST), 6, 7, 14, 4, "en");
        Run lucky = Answering.run(Experiment.of(recipe, BLIND, Progress.NONE).trials(), Answering::rightly);
        Run mute = Answering.run(trials(Suite.GHOST, "en", 14, 4), trial -> "No idea.");

        assertThat(Answering.row(lucky, "answer-roles").right().hits()).isEqualTo(18);
        assertThat(Answering.row(lucky, "bank-roles").right().hits()).isZero();
        assertThat(Answering.row(mute, "answer-roles").right().hits()).isZero();
        assertThat(Answering.row(mute, "bank-roles").right().hits()).isPositive();
        assertThat(Answering.row(mute, "retrieval-roles").right().hits())
                .isGreaterThan(Answering.row(mute, "retrieval-plain").right().hits());
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void theRightAnswerIsAlwaysScoredRight(String language) {
        for (Suite suite : Suite.values()) {
            assertThat(Answering.run(trials(suite, language, 14, 4), Answering::rightly)
                            .answered())
                    .allMatch(one -> one.response().answer() == Query.Answer.CURRENT);
        }
    }

    @Test
    void theSeedDecidesTheCasesAndALargerRunBeginsWithTheSmaller() {
        BiFunction<Integer, Integer, List<Trial>> made = (samples, seed) -> Experiment.of(
                        new Recipe(List.of(Suite.values()), samples, seed, 14, 4, "en"), BLIND, Progress.NONE)
                .trials();

        assertThat(made.apply(4, 1)).hasSize(6 * 28).startsWith(made.apply(3, 1).toArray(Trial[]::new));
        assertThat(made.apply(3, 2)).isNotEqualTo(made.apply(3, 1));
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0, 0.2775", "10, 10, 0.7225, 1", "81, 263, 0.2553, 0.3662"})
    void theIntervalIsWilsons(int hits, int total, double low, double high) {
        Share share = Share.of(
                IntStream.range(0, total).mapToObj(i -> List.of(i < hits)).toList());

        assertThat(share.interval().low()).isCloseTo(low, within(1e-4));
        assertThat(share.interval().high()).isCloseTo(high, within(1e-4));
    }

    @Test
    void answersThatAgreeWithinACaseCountAsOne() {
        Function<Integer, Share> of = copies -> Share.of(IntStream.range(0, 10)
                .mapToObj(i -> Collections.nCopies(copies, i < 4))
                .toList());

        assertThat(of.apply(3).interval().low())
                .isCloseTo(of.apply(1).interval().low(), within(1e-9));
    }

    private static List<Integer> linesNaming(List<String> values, List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(line -> values.stream().anyMatch(lines.get(line)::contains))
                .boxed()
                .toList();
    }
}
