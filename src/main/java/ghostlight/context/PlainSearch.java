package ghostlight.context;

import ghostlight.language.Bm25;
import ghostlight.language.Term;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.queries.Cues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** BM25 over the words of memories and their headings. It knows nothing of time or roles, like a host's own search. */
public final class PlainSearch {
    private static final double LENGTH_WEIGHT = 0.75;

    /** A word is rare if no more memories hold it than this. */
    private static final int RARE = 6;

    record Hit(Memory memory, double score) {}

    private record Posting(int memory, int count) {}

    private final List<Memory> memories;
    private final Map<String, Integer> positions = new HashMap<>();
    private final Map<String, List<Posting>> postings = new HashMap<>();
    private final int[] lengths;
    private final Bm25 weights;

    public PlainSearch(List<Memory> memories) {
        this.memories = List.copyOf(memories);
        lengths = new int[memories.size()];
        for (int i = 0; i < memories.size(); i++) {
            positions.put(memories.get(i).id(), i);
            List<Term> terms = termsOf(memories.get(i));
            lengths[i] = terms.size();
            Map<String, Integer> counts = new HashMap<>();
            terms.forEach(term -> counts.merge(term.stem(), 1, Integer::sum));
            for (Map.Entry<String, Integer> count : counts.entrySet()) {
                postings.computeIfAbsent(count.getKey(), unused -> new ArrayList<>())
                        .add(new Posting(i, count.getValue()));
            }
        }
        weights = new Bm25(
                lengths.length, Math.max(1, Arrays.stream(lengths).average().orElse(1)), LENGTH_WEIGHT);
    }

    /** What the agent could find, best first: retired memories are off its path. */
    public List<Memory> find(String question, int limit) {
        return hits(Keywords.plain(question)).stream()
                .map(Hit::memory)
                .filter(memory -> memory.standing() != Standing.RETIRED)
                .limit(limit)
                .toList();
    }

    List<Hit> hits(Keywords keywords) {
        Map<Integer, Double> scores = new TreeMap<>();
        keywords.weights().forEach((stem, weight) -> {
            double worth = weight * rarityOf(stem);
            for (Posting posting : holders(stem)) {
                double strength = weights.strength(posting.count(), lengths[posting.memory()]);
                scores.merge(posting.memory(), worth * strength, Double::sum);
            }
        });
        return scores.entrySet().stream()
                .map(score -> new Hit(memories.get(score.getKey()), score.getValue()))
                .sorted(Comparator.comparingDouble(Hit::score).reversed())
                .toList();
    }

    /** How much of the question these memories match between them. */
    double coverage(Keywords keywords, List<Memory> notes) {
        Set<String> stems = notes.stream()
                .flatMap(note -> termsOf(note).stream())
                .map(Term::stem)
                .collect(Collectors.toSet());
        return keywords.weights().entrySet().stream()
                .filter(keyword -> stems.contains(keyword.getKey()))
                .mapToDouble(keyword -> keyword.getValue() * rarityOf(keyword.getKey()))
                .sum();
    }

    int holdersOf(Term word) {
        return holders(word.stem()).size();
    }

    private double rarityOf(String stem) {
        return weights.rarity(holders(stem).size());
    }

    List<Memory> sharingRareWords(Memory memory) {
        return rareWords(memory, memory).stream()
                .flatMap(word -> holders(word.stem()).stream())
                .map(Posting::memory)
                .distinct()
                .map(memories::get)
                .filter(other -> !other.equals(memory))
                .toList();
    }

    /** The rare words of one memory that another holds too. */
    List<Term> rareWords(Memory memory, Memory other) {
        int position = positionOf(other);
        return SearchTerms.wordsAndCharacters(memory.text()).stream()
                .filter(word -> holdersOf(word) <= RARE
                        && holders(word.stem()).stream().anyMatch(posting -> posting.memory() == position)
                        && !Cues.namesNothing(word.word()))
                .toList();
    }

    /** By their times or, where one has none, by the store's order. */
    boolean isBefore(Memory one, Memory other) {
        return (one.time() != null && other.time() != null)
                ? one.time().instant().isBefore(other.time().instant())
                : positionOf(one) < positionOf(other);
    }

    private int positionOf(Memory memory) {
        return positions.getOrDefault(memory.id(), -1);
    }

    private List<Posting> holders(String stem) {
        return postings.getOrDefault(stem, List.of());
    }

    private static List<Term> termsOf(Memory memory) {
        return SearchTerms.ofMemory(String.join(" ", memory.context().trail()) + " " + memory.text());
    }
}
