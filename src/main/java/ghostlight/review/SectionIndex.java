package ghostlight.review;

import ghostlight.language.Bm25;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the sections that share a memory's rarer words (BM25). */
final class SectionIndex {
    private static final double LENGTH_WEIGHT = 0.6;
    private static final double TRAIL_WEIGHT = 0.5;
    // A word in more sections than this tells little, and would make a search slow.
    private static final int COMMONEST = 400;

    private record Posting(Section section, int count) {}

    private final Map<String, List<Posting>> postings = new HashMap<>();
    private final Bm25 weights;

    SectionIndex(List<Section> all) {
        weights = new Bm25(
                all.size(), all.stream().mapToInt(Section::bytes).average().orElse(1), LENGTH_WEIGHT);
        for (Section section : all) {
            Map<String, Integer> counts = new HashMap<>();
            Stream.concat(
                            section.first().context().trail().stream(),
                            section.memories().stream().map(Memory::text))
                    .flatMap(SectionIndex::stems)
                    .forEach(stem -> counts.merge(stem, 1, Integer::sum));
            counts.forEach((stem, count) ->
                    postings.computeIfAbsent(stem, unused -> new ArrayList<>()).add(new Posting(section, count)));
        }
    }

    /** The best few of those that {@code eligible} admits, best first. */
    List<Section> bearingOn(Memory memory, Predicate<Section> eligible, int count) {
        Map<String, Double> query = new LinkedHashMap<>();
        List<String> trail = memory.context().trail();
        trail.subList(Math.max(0, trail.size() - 2), trail.size()).stream()
                .flatMap(SectionIndex::stems)
                .forEach(stem -> query.put(stem, TRAIL_WEIGHT));
        stems(memory.text()).forEach(stem -> query.put(stem, 1.0));

        IdentityHashMap<Section, Double> scores = new IdentityHashMap<>();
        query.forEach((stem, weight) -> {
            List<Posting> found = postings.getOrDefault(stem, List.of());
            double rarity = weights.rarity(found.size());
            for (Posting posting : found.size() > COMMONEST ? List.<Posting>of() : found) {
                double strength =
                        weights.strength(posting.count(), posting.section().bytes());
                scores.merge(posting.section(), weight * rarity * strength, Double::sum);
            }
        });
        return scores.entrySet().stream()
                .filter(entry -> eligible.test(entry.getKey()))
                .sorted(Map.Entry.<Section, Double>comparingByValue()
                        .thenComparing(entry -> entry.getKey().position())
                        .reversed())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Stream<String> stems(String text) {
        return Terms.searchable(text).stream().map(Term::stem);
    }
}
