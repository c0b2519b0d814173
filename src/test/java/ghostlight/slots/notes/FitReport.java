package ghostlight.slots.notes;

import ghostlight.slots.notes.doubts.Sign;
import ghostlight.slots.notes.leads.Leads;
import ghostlight.slots.notes.odds.Ground;
import ghostlight.slots.odds.Weights;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Prints how the weights do on stores that they were fitted without. */
final class FitReport {
    private static final double[] BANDS = {0.3, 0.5, 0.7, 0.9, 1};

    /** A store's outcome, with the doubts and rates of the other stores. */
    record LeftOut(Outcome outcome, Weights<Sign> doubts, Map<Ground, Double> rates) {}

    private record Forecast(double confidence, boolean right) {}

    private FitReport() {}

    static void printScore(String name, List<LeftOut> stores) {
        long stale = sum(stores, one -> one.outcome().store().stale().size());
        long found = sum(stores, one -> one.outcome().staleLinesAsserted());
        long right = sum(stores, one -> one.outcome().rightAlarms());
        long alarms = right + sum(stores, one -> one.outcome().falseAlarms());
        long raised = found + sum(stores, one -> one.outcome().staleLinesAsked(one.doubts()));
        System.out.printf(
                "%s: precision %s, recall %s, with questions %s%n",
                name, share(right, alarms), share(found, stale), share(raised, stale));
    }

    static void printCalibration(String name, List<LeftOut> stores) {
        printBands(
                name + ", by odds", stores.stream().flatMap(FitReport::byOdds).toList());
        printBands(
                name + ", by rule", stores.stream().flatMap(FitReport::byRule).toList());
        List<Boolean> cited = stores.stream()
                .flatMap(one -> citesLabelledEvidence(one.outcome()))
                .toList();
        System.out.printf(
                "%s: right assertions that cite the labelled evidence %s%n",
                name, share(Collections.frequency(cited, true), cited.size()));
    }

    private static Stream<Forecast> byOdds(LeftOut one) {
        LabelledStore store = one.outcome().store();
        return one.outcome().leads().stream()
                .filter(weighed -> !store.isArguable(weighed.lead().line().memory()))
                .map(weighed -> new Forecast(
                        weighed.chance(), store.isStale(weighed.lead().line().memory())));
    }

    private static Stream<Forecast> byRule(LeftOut one) {
        return one.outcome().trials().stream()
                .map(trial -> new Forecast(one.rates().get(trial.ground()), trial.right()));
    }

    private static Stream<Boolean> citesLabelledEvidence(Outcome outcome) {
        return outcome.leads().stream()
                .filter(Leads.Weighed::isSure)
                .map(Leads.Weighed::lead)
                .filter(lead -> lead.evidence() != null
                        && outcome.store().isStale(lead.line().memory()))
                .map(lead -> outcome.store()
                        .accepts(lead.line().memory(), lead.evidence().memory()));
    }

    private static void printBands(String name, List<Forecast> forecasts) {
        for (int band = 1; band < BANDS.length; band++) {
            double from = BANDS[band - 1];
            double to = BANDS[band];
            List<Forecast> within = forecasts.stream()
                    .filter(one -> one.confidence() >= from && one.confidence() < to)
                    .toList();
            System.out.printf(
                    "%s, confidence %s to %s: right %s%n",
                    name,
                    from,
                    to,
                    share(within.stream().filter(Forecast::right).count(), within.size()));
        }
    }

    private static long sum(List<LeftOut> stores, ToLongFunction<LeftOut> count) {
        return stores.stream().mapToLong(count).sum();
    }

    private static String share(long part, long whole) {
        return whole == 0 ? "-" : String.format(Locale.ROOT, "%.2f (%d/%d)", part / (double) whole, part, whole);
    }
}
