package ghostlight.context;

import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** BM25 over the words of memories and their headings. It knows nothing of time or roles, like a host's own search. */
public final class PlainSearch {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_WEIGHT = 0.75;

    record Hit(Memory memory, double score) {}

    private record Posting(int memory, int count) {}

    private final List<Memory> memories;
    private final Map<String, List<Posting>> postings = new HashMap<>();
    private final int[] lengths;
    private final double meanLength;

    public PlainSearch(List<Memory> memories) {
        this.memories = List.copyOf(memories);
        lengths = new int[memories.size()];
        for (int i = 0; i < memories.size(); i++) {
            Memory memory = memories.get(i);
            List<Term> terms =
                    Terms.searchable(String.join(" ", memory.context().trail()) + " " + memory.text());
            lengths[i] = terms.size();
            Map<String, Integer> counts = new HashMap<>();
            terms.forEach(term -> counts.merge(term.stem(), 1, Integer::sum));
            for (Map.Entry<String, Integer> count : counts.entrySet()) {
                postings.computeIfAbsent(count.getKey(), unused -> new ArrayList<>())
                        .add(new Posting(i, count.getValue()));
            }
        }
        meanLength = Math.max(1, Arrays.stream(lengths).average().orElse(1));
    }

    /** What the agent could find, best first: retired memories are off its path. */
    public List<Memory> find(String question, int limit) {
        return hits(question).stream()
                .map(Hit::memory)
                .filter(memory -> memory.standing() != Standing.RETIRED)
                .limit(limit)
                .toList();
    }

    List<Hit> hits(String question) {
        Map<Integer, Double> scores = new TreeMap<>();
        for (String stem :
                Terms.searchable(question).stream().map(Term::stem).distinct().toList()) {
            List<Posting> holders = postings.getOrDefault(stem, List.of());
            double rarity = Math.log(1 + (memories.size() - holders.size() + 0.5) / (holders.size() + 0.5));
            for (Posting posting : holders) {
                double length = 1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths[posting.memory()] / meanLength;
                scores.merge(
                        posting.memory(),
                        rarity * posting.count() * (SATURATION + 1) / (posting.count() + SATURATION * length),
                        Double::sum);
            }
        }
        return scores.entrySet().stream()
                .map(score -> new Hit(memories.get(score.getKey()), score.getValue()))
                .sorted(Comparator.comparingDouble(Hit::score).reversed())
                .toList();
    }
}
