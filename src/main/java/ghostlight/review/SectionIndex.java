package ghostlight.review;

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
    private static final double SATURATION = 1.2;
    private static final double LENGTH_WEIGHT = 0.6;
    private static final double TRAIL_WEIGHT = 0.5;
    // A word in more sections than this tells little, and would make a search slow.
    private static final int COMMONEST = 400;

    private record Posting(Section section, int count) {}

    private final Map<String, List<Posting>> postings = new HashMap<>();
    private final int sections;
    private final double meanBytes;

    SectionIndex(List<Section> all) {
        sections = all.size();
        meanBytes = all.stream().mapToInt(Section::bytes).average().orElse(1);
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
            double rarity = Math.log(1 + (sections - found.size() + 0.5) / (found.size() + 0.5));
            for (Posting posting : found.size() > COMMONEST ? List.<Posting>of() : found) {
                scores.merge(posting.section(), weight * rarity * strength(posting), Double::sum);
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

    private double strength(Posting posting) {
        double length = 1 - LENGTH_WEIGHT + LENGTH_WEIGHT * posting.section().bytes() / meanBytes;
        return posting.count() / (posting.count() + SATURATION * length);
    }

    private static Stream<String> stems(String text) {
        return Terms.searchable(text).stream().map(Term::stem);
    }
}
