package ghostlight.slots.facts.prose;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the earlier statements that share a term with a new one, in bounded time however many there are. */
public final class TopicIndex<T> {
    private static final int MAX_PER_TERM = 12;
    private static final int MAX_CANDIDATES = 24;

    private final Map<String, List<T>> postings = new HashMap<>();
    private final Set<T> removed = Collections.newSetFromMap(new IdentityHashMap<>());

    public void add(T item, Collection<String> terms) {
        terms.forEach(term ->
                postings.computeIfAbsent(term, unused -> new ArrayList<>()).add(item));
    }

    public void remove(T item) {
        removed.add(item);
    }

    /** Those that share the rarest terms, the latest first for each term. */
    public List<T> candidates(Collection<String> terms) {
        List<List<T>> lists = new ArrayList<>();
        for (String term : terms) {
            lists.add(postings.getOrDefault(term, List.of()));
        }
        lists.sort(Comparator.comparingInt(List::size));
        Set<T> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<T> found = new ArrayList<>();
        for (List<T> list : lists) {
            int oldest = Math.max(0, list.size() - MAX_PER_TERM);
            for (int at = list.size() - 1; at >= oldest && found.size() < MAX_CANDIDATES; at--) {
                T item = list.get(at);
                if (removed.contains(item)) {
                    list.remove(at);
                } else if (seen.add(item)) {
                    found.add(item);
                }
            }
        }
        return found;
    }
}
