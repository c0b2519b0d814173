package ghostlight.slots.facts.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the earlier statements that share a term with a new one, in bounded time however many there are. */
public final class TopicIndex<T> {
    private static final int MAX_PER_TERM = 12;
    private static final int MAX_CANDIDATES = 24;

    private static final class Entry<T> {
        final T item;
        boolean removed;
        int lastSearch;

        Entry(T item) {
            this.item = item;
        }
    }

    private final Map<String, List<Entry<T>>> postings = new HashMap<>();
    private final List<Entry<T>> lastFound = new ArrayList<>();
    private int searches;

    public void add(T item, TermSet terms) {
        Entry<T> entry = new Entry<>(item);
        for (int at = 0; at < terms.size(); at++) {
            postings.computeIfAbsent(terms.get(at), unused -> new ArrayList<>(2))
                    .add(entry);
        }
    }

    /** Removes one of the latest candidates. */
    @SuppressWarnings("ReferenceEquality") // The very statement that was handed out.
    public void remove(T candidate) {
        lastFound.forEach(entry -> entry.removed |= entry.item == candidate);
    }

    /** Those that share the rarest terms, the latest first for each term. */
    public List<T> candidates(TermSet terms) {
        List<List<Entry<T>>> lists = new ArrayList<>();
        for (int at = 0; at < terms.size(); at++) {
            lists.add(postings.getOrDefault(terms.get(at), List.of()));
        }
        lists.sort(Comparator.comparingInt(List::size));
        searches++;
        lastFound.clear();
        List<T> found = new ArrayList<>(MAX_CANDIDATES);
        for (List<Entry<T>> list : lists) {
            int oldest = Math.max(0, list.size() - MAX_PER_TERM);
            for (int at = list.size() - 1; at >= oldest && found.size() < MAX_CANDIDATES; at--) {
                Entry<T> entry = list.get(at);
                if (entry.removed) {
                    list.remove(at);
                } else if (entry.lastSearch != searches) {
                    entry.lastSearch = searches;
                    lastFound.add(entry);
                    found.add(entry.item);
                }
            }
        }
        return found;
    }
}
