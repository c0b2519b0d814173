package ghostlight.slots.notes;

import ghostlight.language.Memo;
import ghostlight.model.Progress;
import ghostlight.slots.notes.doubts.Sign;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Ground;
import ghostlight.slots.notes.odds.Odds;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.reading.Wording;
import ghostlight.slots.odds.Regression;
import ghostlight.slots.odds.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits the odds of the leads, the rates of the rules and the weights of the doubts, and writes them to the resources. It first
 * reports how they do on stores that were left out of the fit.
 *
 * <p>Run it from the project's root. The arguments are sets of {@linkplain LabelledStore labelled stores}.
 */
public final class FitWeights {
    private static final Path RESOURCES = Path.of("src/main/resources/ghostlight/slots/notes");
    private static final int FOLDS = 5;
    private static final int NO_FOLD = -1;

    private record Sample(String set, Notebook notebook, FitOdds.Examples examples) {}

    private FitWeights() {}

    public static void main(String[] paths) throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (String path : paths) {
            for (LabelledStore store : LabelledStore.allIn(Path.of(path))) {
                Notebook notebook =
                        new Notebook(store.memories(), store.now(), new Memo<>(Wording::new), Progress.NONE);
                samples.add(new Sample(path, notebook, FitOdds.Examples.of(store, notebook)));
            }
        }
        List<Odds> odds = byFold(fold -> new Odds(oddsWithout(fold, samples)));
        List<Outcome> outcomes = IntStream.range(0, samples.size())
                .mapToObj(i -> Outcome.of(
                        samples.get(i).examples().store(), samples.get(i).notebook(), odds.get(i % FOLDS)))
                .toList();
        report(samples, outcomes);
        Files.writeString(RESOURCES.resolve("odds/weights.txt"), FitOdds.text(oddsWithout(NO_FOLD, samples)));
        Files.writeString(RESOURCES.resolve("odds/rates.txt"), FitRates.text(trialsWithout(NO_FOLD, outcomes)));
        Regression.write(doubtsWithout(NO_FOLD, outcomes), FitWeights.class, RESOURCES.resolve("doubts/weights.txt"));
    }

    private static void report(List<Sample> samples, List<Outcome> outcomes) {
        List<Weights<Sign>> doubts = byFold(fold -> doubtsWithout(fold, outcomes));
        List<Map<Ground, Double>> rates = byFold(fold -> FitRates.fit(trialsWithout(fold, outcomes)));
        Map<String, List<FitReport.LeftOut>> bySet = new LinkedHashMap<>();
        for (int i = 0; i < samples.size(); i++) {
            bySet.computeIfAbsent(samples.get(i).set(), unused -> new ArrayList<>())
                    .add(new FitReport.LeftOut(outcomes.get(i), doubts.get(i % FOLDS), rates.get(i % FOLDS)));
        }
        List<FitReport.LeftOut> all =
                bySet.values().stream().flatMap(List::stream).toList();
        List<FitReport.LeftOut> real = all.stream()
                .filter(one -> one.outcome().store().isPartlyLabelled())
                .toList();
        real.forEach(one -> FitReport.printScore(one.outcome().store().name(), List.of(one)));
        bySet.forEach(FitReport::printScore);
        FitReport.printCalibration("Real stores", real);
        FitReport.printCalibration("All stores", all);
    }

    private static Map<Suspicion, double[]> oddsWithout(int fold, List<Sample> samples) {
        return FitOdds.fit(without(fold, samples).map(Sample::examples).toList());
    }

    private static List<FitRates.Trial> trialsWithout(int fold, List<Outcome> outcomes) {
        return without(fold, outcomes)
                .flatMap(outcome -> outcome.trials().stream())
                .toList();
    }

    private static Weights<Sign> doubtsWithout(int fold, List<Outcome> outcomes) {
        return FitPerishability.fit(without(fold, outcomes)
                .flatMap(outcome -> FitPerishability.rowsOf(outcome.store(), outcome.others()).stream())
                .toList());
    }

    private static <T> List<T> byFold(IntFunction<T> fit) {
        return IntStream.range(0, FOLDS).mapToObj(fit).toList();
    }

    private static <T> Stream<T> without(int fold, List<T> ofEachStore) {
        return IntStream.range(0, ofEachStore.size())
                .filter(i -> i % FOLDS != fold)
                .mapToObj(ofEachStore::get);
    }
}
