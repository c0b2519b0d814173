package ghostlight.slots.notes;

import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.slots.Inference;
import ghostlight.slots.notes.doubts.Perishability;
import ghostlight.slots.notes.doubts.Profile;
import ghostlight.slots.notes.doubts.Profiles;
import ghostlight.slots.notes.doubts.Sign;
import ghostlight.slots.notes.evidence.Leads;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.reading.Wordings;
import ghostlight.slots.notes.values.PlainValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Fits the weights of the doubts, and reports how they do on each store when it is left out of the fit.
 *
 * <p>Arguments: the {@code weights.txt} to write, then one or more folders of {@linkplain LabelledStore labelled stores}.
 */
public final class FitPerishability {
    private static final double ASKED_SHARE = 0.10;
    /** An arguable line is worth a question, though less than a stale one. */
    private static final double ARGUABLE = 0.2;

    private static final double SHRINKAGE = 1.5;
    private static final int ROUNDS = 60;
    /** A store with more stale lines than this counts for less per line, so that it cannot set the weights alone. */
    private static final double TYPICAL_STALE = 8;

    private record Example(Profile profile, double target, double weight, List<String> staleLines, boolean asserted) {}

    private record Sample(LabelledStore store, List<Example> examples) {}

    private FitPerishability() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, List<Sample>> sets = new LinkedHashMap<>();
        for (String folder : List.of(arguments).subList(1, arguments.length)) {
            sets.put(
                    folder,
                    LabelledStore.allIn(Path.of(folder)).stream()
                            .map(FitPerishability::sample)
                            .toList());
        }
        List<Sample> all = sets.values().stream().flatMap(List::stream).toList();
        sets.forEach((folder, samples) -> report(folder, samples, all));
        Perishability model = fit(all);
        StringBuilder text =
                new StringBuilder("# Written by FitPerishability: a sign, and what it adds to the log-odds.\n");
        text.append(String.format(Locale.ROOT, "bias %.2f\n", model.bias()));
        model.weights().forEach((sign, weight) -> text.append(String.format(Locale.ROOT, "%s %.2f\n", sign, weight)));
        Files.writeString(Path.of(arguments[0]), text);
    }

    private static Sample sample(LabelledStore store) {
        Notebook notebook = new Notebook(store.memories(), store.now(), new Wordings(), Progress.NONE);
        Leads leads = Leads.in(notebook);
        Inference plain = PlainValues.in(notebook);
        Set<String> asserted =
                MarkedStore.verdicts(store.memories(), leads.addTo(plain)).keySet();
        double weight =
                Math.sqrt(TYPICAL_STALE / Math.max(TYPICAL_STALE, store.stale().size()));
        List<Example> examples = new ArrayList<>();
        for (Profile profile : Profiles.of(notebook, leads)) {
            Memory memory = profile.entry().memory();
            List<String> stale = store.staleLinesOf(memory);
            double target = !stale.isEmpty() ? 1 : store.isArguable(memory) ? ARGUABLE : 0;
            if (store.judges(memory)) {
                examples.add(new Example(
                        profile,
                        target,
                        weight,
                        stale,
                        asserted.contains(memory.place().toString())));
            }
        }
        return new Sample(store, examples);
    }

    private static void report(String name, List<Sample> samples, List<Sample> all) {
        int found = 0;
        int stale = 0;
        for (Sample sample : samples) {
            int here = reached(
                    sample,
                    fit(all.stream()
                            .filter(other ->
                                    !other.store().name().equals(sample.store().name()))
                            .toList()));
            System.out.printf(
                    "%s: %d of %d%n",
                    sample.store().name(), here, sample.store().stale().size());
            found += here;
            stale += sample.store().stale().size();
        }
        System.out.printf(Locale.ROOT, "%s: recall %.2f, each store left out in turn%n", name, found / (double) stale);
    }

    /** The stale lines among those asserted and those asked about. */
    private static int reached(Sample sample, Perishability model) {
        long asserted = sample.examples().stream().filter(Example::asserted).count();
        return (int) sample.examples().stream()
                .sorted(Comparator.comparingDouble(
                        example -> example.asserted() ? -1 : -model.chanceOf(example.profile())))
                .limit(Math.max(asserted, (long) (sample.examples().size() * ASKED_SHARE)))
                .flatMap(example -> example.staleLines().stream())
                .distinct()
                .count();
    }

    /** Ridge-penalised logistic regression, by Newton steps on one weight at a time. The last column is the bias. */
    private static Perishability fit(List<Sample> samples) {
        List<Example> examples =
                samples.stream().flatMap(sample -> sample.examples().stream()).toList();
        Sign[] signs = Sign.values();
        double[][] columns = new double[signs.length + 1][examples.size()];
        Arrays.fill(columns[signs.length], 1);
        for (int row = 0; row < examples.size(); row++) {
            for (Map.Entry<Sign, Double> sign :
                    examples.get(row).profile().signs().entrySet()) {
                columns[List.of(signs).indexOf(sign.getKey())][row] = sign.getValue();
            }
        }
        double[] weights = new double[columns.length];
        double[] logOdds = new double[examples.size()];
        for (int round = 0; round < ROUNDS; round++) {
            for (int column = signs.length; column >= 0; column--) {
                weights[column] += step(
                        examples, columns[column], logOdds, weights[column], column == signs.length ? 0 : SHRINKAGE);
            }
        }
        Map<Sign, Double> bySign = new EnumMap<>(Sign.class);
        IntStream.range(0, signs.length).forEach(column -> bySign.put(signs[column], weights[column]));
        return new Perishability(weights[signs.length], bySign);
    }

    private static double step(
            List<Example> examples, double[] column, double[] logOdds, double weight, double shrinkage) {
        double slope = -shrinkage * weight;
        double curvature = shrinkage;
        for (int row = 0; row < column.length; row++) {
            if (column[row] != 0) {
                double chance = 1 / (1 + Math.exp(-logOdds[row]));
                slope += examples.get(row).weight()
                        * column[row]
                        * (examples.get(row).target() - chance);
                curvature += examples.get(row).weight() * column[row] * column[row] * chance * (1 - chance);
            }
        }
        double step = Math.max(-1, Math.min(1, slope / curvature));
        for (int row = 0; row < column.length; row++) {
            logOdds[row] += step * column[row];
        }
        return step;
    }
}
