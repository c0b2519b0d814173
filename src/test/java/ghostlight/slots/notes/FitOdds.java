package ghostlight.slots.notes;

import ghostlight.model.Memory;
import ghostlight.slots.notes.evidence.Lead;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.leads.Leads;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Odds;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.odds.Regression;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits the odds of each suspicion to the leads of labelled stores. */
@SuppressWarnings("EnumOrdinal") // Only in memory; the weights are stored by name.
final class FitOdds {
    private static final double SHRINKAGE = 0.5;
    private static final double PRIOR = 0.8;
    /** The labels name lines, and not values; each round takes the best lead on a labelled pair of lines for the right one. */
    private static final int ROUNDS = 3;
    /** Leads that the labels neither confirm nor exclude count for this much. */
    private static final double UNSURE = 0.25;

    private static final int[] LEANINGS =
            Stream.of(Clue.values()).mapToInt(Clue::leaning).toArray();

    private enum Truth {
        RIGHT_LINES,
        OTHER_EVIDENCE,
        ARGUABLE,
        WRONG
    }

    /** A store's leads, by what the labels say of them. Each list is of one suspicion and one standing line. */
    record Examples(LabelledStore store, Map<Truth, Collection<List<Lead>>> leads) {
        static Examples of(LabelledStore store, Notebook notebook) {
            Map<Truth, Map<String, List<Lead>>> groups = new EnumMap<>(Truth.class);
            Leads.search(notebook, lead -> {
                if (store.judges(lead.line().memory())) {
                    groups.computeIfAbsent(truthOf(lead, store), unused -> new LinkedHashMap<>())
                            .computeIfAbsent(lead.suspicion() + lead.line().id(), unused -> new ArrayList<>())
                            .add(lead);
                }
            });
            Map<Truth, Collection<List<Lead>>> leads = new EnumMap<>(Truth.class);
            groups.forEach((truth, byLine) -> leads.put(truth, byLine.values()));
            return new Examples(store, leads);
        }
    }

    private FitOdds() {}

    private static Truth truthOf(Lead lead, LabelledStore store) {
        Memory memory = lead.line().memory();
        if (!store.isStale(memory)) {
            return store.isArguable(memory) ? Truth.ARGUABLE : Truth.WRONG;
        }
        return lead.evidence() == null || store.accepts(memory, lead.evidence().memory())
                ? Truth.RIGHT_LINES
                : Truth.OTHER_EVIDENCE;
    }

    static Map<Suspicion, double[]> fit(List<Examples> examples) {
        Map<Suspicion, double[]> weights = new EnumMap<>(Suspicion.class);
        for (Suspicion suspicion : Suspicion.values()) {
            weights.put(
                    suspicion,
                    Arrays.copyOf(IntStream.of(LEANINGS).asDoubleStream().toArray(), Odds.BIAS + 1));
            for (int round = 0; round < ROUNDS; round++) {
                Odds sofar = new Odds(weights);
                List<Regression.Row> rows = new ArrayList<>();
                examples.forEach(one -> one.leads()
                        .forEach((truth, groups) -> groups.stream()
                                .filter(group -> group.get(0).suspicion() == suspicion)
                                .forEach(group -> addRows(group, truth, one.store(), sofar, rows))));
                weights.put(suspicion, Regression.fit(rows, LEANINGS, SHRINKAGE, PRIOR));
            }
        }
        return weights;
    }

    private static void addRows(
            List<Lead> group, Truth truth, LabelledStore store, Odds odds, List<Regression.Row> rows) {
        Lead best = Collections.max(
                group, Comparator.comparingDouble(lead -> odds.chanceOf(lead.suspicion(), lead.clues())));
        for (Lead lead : group) {
            double[] features =
                    Stream.of(Clue.values()).mapToDouble(lead.clues()::of).toArray();
            boolean first = lead.equals(best);
            rows.add(
                    switch (truth) {
                        case RIGHT_LINES -> new Regression.Row(features, first ? 1 : 0, first ? 1 : UNSURE);
                        case OTHER_EVIDENCE ->
                            new Regression.Row(features, first && store.isPartlyLabelled() ? 0.5 : 0, 2 * UNSURE);
                        case ARGUABLE ->
                            new Regression.Row(
                                    features, first && lead.evidence() == null ? 0.7 : first ? 0.2 : 0, UNSURE);
                        case WRONG -> new Regression.Row(features, 0, 1);
                    });
        }
    }

    static String text(Map<Suspicion, double[]> weights) {
        StringBuilder text = new StringBuilder(
                "# Written by FitWeights: for each suspicion, a clue and what it adds to the log-odds.\n");
        weights.forEach((suspicion, own) -> {
            text.append(String.format(Locale.ROOT, "[%s]\nbias %.2f\n", suspicion, own[Odds.BIAS]));
            Stream.of(Clue.values())
                    .filter(clue -> Math.abs(own[clue.ordinal()]) >= 0.005)
                    .forEach(clue -> text.append(String.format(Locale.ROOT, "%s %.2f\n", clue, own[clue.ordinal()])));
        });
        return text.toString();
    }
}
