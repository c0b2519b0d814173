package ghostlight.slots.facts.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Picks the candidates that fit best. */
public final class Matches {
    /** A candidate and its score. */
    public record Match<T>(T item, double score) {}

    private Matches() {}

    /** Those that reach {@code minimum} and lie within {@code margin} of the best, best first. */
    public static <T> List<Match<T>> best(
            List<T> candidates, ToDoubleFunction<T> scorer, double minimum, double margin) {
        List<Match<T>> matches = new ArrayList<>();
        for (T candidate : candidates) {
            double score = scorer.applyAsDouble(candidate);
            if (score >= minimum) {
                matches.add(new Match<>(candidate, score));
            }
        }
        matches.sort(Comparator.<Match<T>>comparingDouble(Match::score).reversed());
        return matches.stream()
                .takeWhile(match -> match.score() >= matches.get(0).score() - margin)
                .toList();
    }
}
