package ghostlight.slots.notes;

import ghostlight.language.Memo;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.slots.notes.doubts.Perishability;
import ghostlight.slots.notes.doubts.Profile;
import ghostlight.slots.notes.doubts.Profiles;
import ghostlight.slots.notes.evidence.Leads;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Odds;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.reading.Wording;
import ghostlight.slots.notes.values.PlainValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits the odds of the leads and the weights of the doubts, and writes both to the resources. It first reports how they do on
 * stores that were left out of the fit, and how often leads of each confidence were right there.
 *
 * <p>Run it from the project's root. The arguments are sets of {@linkplain LabelledStore labelled stores}.
 */
public final class FitWeights {
    private static final Path RESOURCES = Path.of("src/main/resources/ghostlight/slots/notes");
    private static final int FOLDS = 5;
    private static final double ASKED_SHARE = 0.10;
    private static final double[] BANDS = {0.3, 0.5, 0.7, 0.9, 1};

    private record Sample(String set, int fold, LabelledStore store, Notebook notebook, FitOdds.Examples examples) {}

    /** What the engine makes of a store under odds that were fitted without it. */
    private record Outcome(Sample sample, List<Leads.Weighed> leads, List<Memory> asserted, List<Profile> others) {
        static Outcome of(Sample sample, Odds odds) {
            LabelledStore store = sample.store();
            Leads leads = new Leads(sample.notebook(), odds);
            Set<String> flagged = MarkedStore.verdicts(store.memories(), leads.addTo(PlainValues.in(sample.notebook())))
                    .keySet();
            Predicate<Memory> isFlagged =
                    memory -> flagged.contains(memory.place().toString());
            return new Outcome(
                    sample,
                    leads.best().stream()
                            .filter(one -> store.judges(one.lead().line().memory()))
                            .toList(),
                    store.memories().stream()
                            .filter(store::judges)
                            .filter(isFlagged)
                            .toList(),
                    Profiles.of(sample.notebook(), leads).stream()
                            .filter(profile -> store.judges(profile.entry().memory())
                                    && !isFlagged.test(profile.entry().memory()))
                            .toList());
        }

        long staleAmong(Stream<Memory> memories) {
            return memories.flatMap(memory -> sample.store().staleLinesOf(memory).stream())
                    .distinct()
                    .count();
        }

        Stream<Memory> asked(Perishability model) {
            return others.stream()
                    .sorted(Comparator.comparingDouble(model::chanceOf).reversed())
                    .limit(Math.max(0, (long) ((others.size() + asserted.size()) * ASKED_SHARE) - asserted.size()))
                    .map(profile -> profile.entry().memory());
        }
    }

    private FitWeights() {}

    public static void main(String[] paths) throws IOException {
        Map<String, List<LabelledStore>> sets = new LinkedHashMap<>();
        for (String path : paths) {
            sets.put(path, LabelledStore.allIn(Path.of(path)));
        }
        fit(sets);
    }

    static void fit(Map<String, List<LabelledStore>> sets) throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (Map.Entry<String, List<LabelledStore>> set : sets.entrySet()) {
            for (LabelledStore store : set.getValue()) {
                Notebook notebook =
                        new Notebook(store.memories(), store.now(), new Memo<>(Wording::new), Progress.NONE);
                samples.add(new Sample(
                        set.getKey(), samples.size() % FOLDS, store, notebook, FitOdds.Examples.of(store, notebook)));
            }
        }
        List<Odds> odds = IntStream.range(0, FOLDS)
                .mapToObj(fold -> new Odds(oddsWithout(fold, samples)))
                .toList();
        List<Outcome> outcomes = samples.stream()
                .map(sample -> Outcome.of(sample, odds.get(sample.fold())))
                .toList();
        List<Perishability> doubts = IntStream.range(0, FOLDS)
                .mapToObj(fold -> doubtsWithout(fold, outcomes))
                .toList();
        for (String set : sets.keySet()) {
            report(
                    set,
                    outcomes.stream()
                            .filter(outcome -> outcome.sample().set().equals(set))
                            .toList(),
                    doubts);
        }
        reportCalibration(outcomes);
        Files.writeString(RESOURCES.resolve("odds/weights.txt"), FitOdds.text(oddsWithout(-1, samples)));
        Files.writeString(RESOURCES.resolve("doubts/weights.txt"), FitPerishability.text(doubtsWithout(-1, outcomes)));
    }

    private static Map<Suspicion, double[]> oddsWithout(int fold, List<Sample> samples) {
        return FitOdds.fit(samples.stream()
                .filter(sample -> sample.fold() != fold)
                .map(Sample::examples)
                .toList());
    }

    private static Perishability doubtsWithout(int fold, List<Outcome> outcomes) {
        return FitPerishability.fit(outcomes.stream()
                .filter(outcome -> outcome.sample().fold() != fold)
                .flatMap(outcome -> FitPerishability.rowsOf(outcome.sample().store(), outcome.others()).stream())
                .toList());
    }

    private static void report(String set, List<Outcome> outcomes, List<Perishability> doubts) {
        double stale = 0;
        double right = 0;
        double wrong = 0;
        double asked = 0;
        for (Outcome outcome : outcomes) {
            LabelledStore store = outcome.sample().store();
            stale += store.stale().size();
            right += outcome.staleAmong(outcome.asserted().stream());
            wrong += outcome.asserted().stream()
                    .filter(memory -> store.staleLinesOf(memory).isEmpty() && !store.isArguable(memory))
                    .count();
            asked +=
                    outcome.staleAmong(outcome.asked(doubts.get(outcome.sample().fold())));
        }
        System.out.printf(
                Locale.ROOT,
                "%s, left out: precision %.2f, recall %.2f of %.0f, with questions %.2f%n",
                set,
                right / (right + wrong),
                right / stale,
                stale,
                (right + asked) / stale);
    }

    private static void reportCalibration(List<Outcome> outcomes) {
        for (int band = 1; band < BANDS.length; band++) {
            int leads = 0;
            int stale = 0;
            int shown = 0;
            for (Outcome outcome : outcomes) {
                LabelledStore store = outcome.sample().store();
                for (Leads.Weighed one : outcome.leads()) {
                    Memory memory = one.lead().line().memory();
                    if (one.chance() >= BANDS[band - 1] && one.chance() < BANDS[band] && !store.isArguable(memory)) {
                        boolean isStale = !store.staleLinesOf(memory).isEmpty();
                        leads++;
                        stale += isStale ? 1 : 0;
                        shown += isStale
                                        && (one.lead().evidence() == null
                                                || store.accepts(
                                                        memory,
                                                        one.lead().evidence().memory()))
                                ? 1
                                : 0;
                    }
                }
            }
            System.out.printf(
                    Locale.ROOT,
                    "confidence %.1f to %.1f: %d leads, %.2f stale, %.2f with the labelled evidence%n",
                    BANDS[band - 1],
                    BANDS[band],
                    leads,
                    stale / (double) leads,
                    shown / (double) leads);
        }
    }
}
