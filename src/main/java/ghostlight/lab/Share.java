package ghostlight.lab;

import ghostlight.model.Message;
import ghostlight.model.Wilson;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** A share of some answers, with its 95% confidence interval. */
public record Share(int hits, int total, Interval interval) {
    /** An estimate between its bounds. */
    public record Interval(double value, double low, double high) {
        /** Newcombe's interval for a difference of shares. It takes them as independent, which errs on the wide side. */
        Interval minus(Interval other) {
            double difference = value - other.value;
            return new Interval(
                    difference,
                    difference - Math.hypot(value - low, other.high - other.value),
                    difference + Math.hypot(high - value, other.value - other.low));
        }

        public Message asPercent() {
            return Message.of("lab.percent", points(value), points(low), points(high));
        }

        public Message asPoints() {
            return Message.of("lab.points", points(value), points(low), points(high));
        }

        private static long points(double share) {
            return Math.round(100 * share);
        }
    }

    /** Each inner list holds the outcomes of one case, and is never empty. */
    static Share of(Collection<List<Boolean>> cases) {
        int total = cases.stream().mapToInt(List::size).sum();
        int hits = cases.stream().mapToInt(Share::hitsIn).sum();
        double share = (double) hits / total;
        Wilson bounds = Wilson.around(share, effectiveSize(cases, share, total));
        return new Share(hits, total, new Interval(share, bounds.low(), bounds.high()));
    }

    /** Answers to one case tend to agree, so they count for less than independent ones (Korn and Graubard). */
    private static double effectiveSize(Collection<List<Boolean>> cases, double share, int total) {
        double variance = cases.stream()
                .mapToDouble(outcomes -> Math.pow((hitsIn(outcomes) - share * outcomes.size()) / total, 2))
                .sum();
        return variance < 1e-12
                ? cases.size()
                : Math.max(cases.size(), Math.min(total, share * (1 - share) / variance));
    }

    private static int hitsIn(List<Boolean> outcomes) {
        return Collections.frequency(outcomes, true);
    }
}
