package ghostlight.slots.semantic;

import ghostlight.model.Link;
import ghostlight.model.Progress;
import ghostlight.onnx.LocalModels;
import ghostlight.slots.facts.Dossier;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.slots.facts.FitFacts;
import ghostlight.slots.facts.LabelledScope;
import ghostlight.slots.facts.Reliability;
import ghostlight.slots.odds.Regression;
import ghostlight.slots.odds.Regression.Example;
import ghostlight.slots.odds.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fits the odds of the model engine's links to the invented chats, and writes them to the resources. It first prints how often
 * the links of each confidence were right: in each file when it is left out of the fit, and in the files that are never fitted on.
 *
 * <p>Run it from the project's root, after {@code FitFacts}. The argument is the folder of the models.
 */
public final class FitValues {
    private static final Path RESOURCES = Path.of("src/main/resources/ghostlight/slots/semantic");
    private static final Set<ValueSign> QUICK_SIGNS =
            EnumSet.complementOf(EnumSet.of(ValueSign.FITS_OLDER, ValueSign.FITS_NEWER, ValueSign.STILL_DISAGREES));
    private static final double SHRINKAGE = 0.1;

    /** A file of cases as one store, so that they are each other's distractors. */
    private record Sample(LabelledScope scope, Dossier dossier, WordLinks known, List<ValuePair> pairs) {
        boolean isRight(ValuePair pair) {
            return scope.labels()
                    .apply(pair.newer().memoryId(), pair.older().memoryId())
                    .orElseThrow();
        }

        /** Labels name memories. Of a stale memory's values, the one that is matched best is taken to be the stale one. */
        Stream<ValuePair> labelled() {
            Stream<ValuePair> right = pairs.stream()
                    .filter(this::isRight)
                    .collect(Collectors.toMap(
                            pair -> pair.older().memoryId(),
                            pair -> pair,
                            BinaryOperator.maxBy(Comparator.comparingDouble(FitValues::likeness))))
                    .values()
                    .stream();
            return Stream.concat(right, pairs.stream().filter(pair -> !isRight(pair)));
        }
    }

    private final List<Scorers> languages;

    private FitValues(List<Scorers> languages) {
        this.languages = languages;
    }

    public static void main(String[] arguments) throws IOException {
        try (LocalModels models = new LocalModels(Path.of(arguments[0]))) {
            new FitValues(Scorers.in(models)).run();
        }
    }

    private void run() throws IOException {
        List<Sample> samples = samplesOf(FitFacts.CHATS);
        examineLikelyPairs(samples);
        Reliability leftOut = new Reliability();
        for (Sample left : samples) {
            ValueOdds odds =
                    fit(samples.stream().filter(other -> !other.equals(left)).toList());
            leftOut.add(left.scope(), linksIn(left, odds));
        }
        ValueOdds odds = fit(samples);
        Reliability unread = new Reliability();
        samplesOf(FitFacts.UNREAD).forEach(sample -> unread.add(sample.scope(), linksIn(sample, odds)));
        System.out.println("Files | 0.5 to 0.7 | 0.7 to 0.9 | 0.9 and over");
        System.out.println("Each left out | " + leftOut);
        System.out.println("Never fitted on | " + unread);
        Regression.write(odds.quick(), FitValues.class, RESOURCES.resolve("quick.txt"));
        Regression.write(odds.full(), FitValues.class, RESOURCES.resolve("full.txt"));
    }

    private List<Sample> samplesOf(List<String> files) throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (String file : files) {
            LabelledScope scope = LabelledScope.pooled(file);
            FactsEngine facts = new FactsEngine();
            Dossier dossier = facts.dossierOf(scope.memories(), Progress.NONE);
            WordLinks known = new WordLinks(
                    facts.infer(scope.memories(), Instant.EPOCH, Progress.NONE).links());
            List<ValuePair> pairs = languages.stream()
                    .flatMap(scorers -> ValuePairs.in(dossier, known, scorers, Progress.NONE).stream())
                    .toList();
            samples.add(new Sample(scope, dossier, known, pairs));
        }
        return samples;
    }

    /** The full weights are fitted on such pairs as the engine would examine. */
    private void examineLikelyPairs(List<Sample> samples) {
        Weights<ValueSign> quick = quickWeights(samples);
        for (Scorers scorers : languages) {
            if (scorers.entailment() != null) {
                List<ValuePair> likely = samples.stream()
                        .flatMap(sample -> sample.pairs().stream())
                        .filter(pair ->
                                scorers.reads(pair.newer().said().memory().text())
                                        && quick.chanceOf(pair.signs()) >= ValueOdds.WORTH_EXAMINING)
                        .toList();
                ValuePair.examine(likely, scorers.entailment(), Progress.NONE);
            }
        }
    }

    private List<Link> linksIn(Sample sample, ValueOdds odds) {
        return languages.stream()
                .flatMap(scorers ->
                        NewValues.in(sample.dossier(), sample.known(), scorers, odds, Progress.NONE).stream())
                .toList();
    }

    private static ValueOdds fit(List<Sample> samples) {
        List<Example<ValueSign>> examined = examplesIn(samples)
                .filter(example -> !QUICK_SIGNS.containsAll(example.signs().keySet()))
                .toList();
        return new ValueOdds(
                quickWeights(samples),
                Regression.fit(examined, List.of(ValueSign.values()), FitValues::leaning, SHRINKAGE, 0));
    }

    private static Weights<ValueSign> quickWeights(List<Sample> samples) {
        return Regression.fit(examplesIn(samples).toList(), List.copyOf(QUICK_SIGNS), FitValues::leaning, SHRINKAGE, 0);
    }

    private static Stream<Example<ValueSign>> examplesIn(List<Sample> samples) {
        return samples.stream()
                .flatMap(sample ->
                        sample.labelled().map(pair -> new Example<>(pair.signs(), sample.isRight(pair) ? 1 : 0, 1)));
    }

    private static double likeness(ValuePair pair) {
        return Stream.of(ValueSign.LINKED_BY_WORDS, ValueSign.ODDS_BY_WORDS, ValueSign.LIKE_SENTENCE)
                .mapToDouble(pair.signs()::get)
                .sum();
    }

    /** Few examples must not teach that likeness speaks against a link, or a difference for it. */
    private static int leaning(ValueSign sign) {
        return switch (sign) {
            case NAME -> 0;
            case ODDS_BY_WORDS, LINKED_BY_WORDS, LIKE_SENTENCE, REVISED, FITS_OLDER, FITS_NEWER -> 1;
            case NEWS_SPENT, RIVAL, ONE_WORD_APART, NEWER_PAST, EPISODE, STILL_DISAGREES -> -1;
        };
    }
}
