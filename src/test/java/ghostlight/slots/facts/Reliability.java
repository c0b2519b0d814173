package ghostlight.slots.facts;

import ghostlight.model.Link;
import ghostlight.model.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How often the supersessions of each confidence were right. */
public final class Reliability {
    /** Cut where a finding's severity changes. */
    private static final double[] EDGES = {0.5, 0.7, 0.9, 1};

    private record Outcome(double confidence, boolean right) {}

    /** The links of one range of confidence: their mean confidence, and the share of them that are right. */
    public record Band(int links, double confidence, double right) {
        /** How far from the confidence chance alone may put the share that is right: two standard errors, and a little. */
        public double margin() {
            return 2 * Math.sqrt(confidence * (1 - confidence) / links) + 0.01;
        }

        @Override
        public String toString() {
            return links == 0
                    ? "none"
                    : String.format(Locale.ROOT, "%.0f%% of %d (says %.2f)", 100 * right, links, confidence);
        }
    }

    private final List<Outcome> outcomes = new ArrayList<>();

    public void add(LabelledScope scope, List<Link> links) {
        for (Link link : links) {
            if (link.relation() == Relation.SUPERSEDES) {
                scope.labels()
                        .apply(link.newer().memoryId(), link.older().memoryId())
                        .ifPresent(right -> outcomes.add(new Outcome(link.confidence(), right)));
            }
        }
    }

    List<Band> bands() {
        return IntStream.range(1, EDGES.length)
                .mapToObj(edge -> band(EDGES[edge - 1], EDGES[edge]))
                .toList();
    }

    public Band all() {
        return band(0, 1);
    }

    private Band band(double from, double to) {
        List<Outcome> within = outcomes.stream()
                .filter(one -> one.confidence() >= from && one.confidence() < to)
                .toList();
        return new Band(
                within.size(),
                within.stream().collect(Collectors.averagingDouble(Outcome::confidence)),
                within.stream().collect(Collectors.averagingDouble(one -> one.right() ? 1 : 0)));
    }

    @Override
    public String toString() {
        return bands().stream().map(Band::toString).collect(Collectors.joining(" | "));
    }
}
