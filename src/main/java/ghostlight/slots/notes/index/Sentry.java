package ghostlight.slots.notes.index;

import ghostlight.language.Scripts;
import ghostlight.slots.notes.reading.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the entries that share rare words with a text, through an inverted index. A search's work is bounded. Not thread-safe. */
public final class Sentry {
    /** Of a common word, only so many of the last uses are looked at. */
    private static final int MOST_USES = 200;

    private static final int MOST_VISITS = 800;
    /** Pairs of Chinese characters overlap, so each tells about half as much as a word; so does a concept, or a small number. */
    private static final double PAIR_WEIGHT = 0.65;

    /** Half the pairs in a Chinese phrase straddle two words, and no rewording would share them. */
    private static final double REAL_PAIRS = 0.6;

    /** {@code score} is the summed weight of the shared words. */
    public record Hit(Entry entry, double score) {}

    private final Map<String, List<Entry>> postings = new HashMap<>();
    private final Map<String, Integer> standingUses = new HashMap<>();
    private final double[] scores;

    Sentry(List<Entry> entries) {
        scores = new double[entries.size()];
        for (Entry entry : entries) {
            if (entry.isStanding() && !entry.isSummary()) {
                entry.wording().stems().forEach(stem -> standingUses.merge(stem, 1, Integer::sum));
            }
            if (entry.isEvidence() || entry.isRetired()) {
                entry.wording().stems().forEach(stem -> post(stem, entry));
                entry.parentStems().stream()
                        .filter(stem -> !entry.wording().stems().contains(stem))
                        .forEach(stem -> post(stem, entry));
            }
        }
    }

    private void post(String stem, Entry entry) {
        postings.computeIfAbsent(stem, unused -> new ArrayList<>(2)).add(entry);
    }

    /** The entries that hold the word, or stand directly under it, in the store's order. */
    public List<Entry> uses(String stem) {
        return Collections.unmodifiableList(postings.getOrDefault(stem, List.of()));
    }

    public int useCount(String stem) {
        return uses(stem).size();
    }

    /** How many standing lines hold the word. Summaries only repeat, and are not counted. */
    public int standingUses(String stem) {
        return standingUses.getOrDefault(stem, 0);
    }

    /** How telling it is to share this word: about 1 for one that is used twice, and near 0 for one used everywhere. */
    public double weight(String stem) {
        double size = scores.length + 20.0;
        double rarity = Math.log(size / Math.max(2, uses(stem).size())) / Math.log(size / 2);
        boolean slight = Scripts.isHan(stem.charAt(0))
                || Key.isAttribute(stem)
                || (stem.length() <= 2 && Character.isDigit(stem.charAt(0)));
        return slight ? rarity * PAIR_WEIGHT : rarity;
    }

    public double weight(Collection<String> stems) {
        double sum = 0;
        for (String stem : stems) {
            sum += weight(stem);
        }
        return sum;
    }

    /** How much of {@code all} the shared words make up, from 0 to 1. */
    public double share(Collection<String> shared, Collection<String> all) {
        double whole = 0;
        for (String stem : all) {
            whole += Scripts.isHan(stem.charAt(0)) ? REAL_PAIRS * weight(stem) : weight(stem);
        }
        return Math.min(1, weight(shared) / Math.max(PAIR_WEIGHT, whole));
    }

    /** The best of the wanted entries, best first. Retired ones are left out. */
    public List<Hit> search(Collection<String> stems, Predicate<Entry> wanted, int limit) {
        return searchWithRetired(stems, entry -> !entry.isRetired() && wanted.test(entry), limit);
    }

    /** Also finds the lines that earlier fixes took out, which show what a piece of news was about. */
    public List<Hit> searchWithRetired(Collection<String> stems, Predicate<Entry> wanted, int limit) {
        List<String> rarestFirst = new ArrayList<>(stems);
        rarestFirst.sort(Comparator.comparingInt(stem -> uses(stem).size()));
        List<Entry> touched = new ArrayList<>();
        int visits = 0;
        for (int i = 0; i < rarestFirst.size() && visits < MOST_VISITS; i++) {
            visits += visit(rarestFirst.get(i), touched);
        }
        List<Hit> best = new ArrayList<>();
        for (Entry entry : touched) {
            double score = scores[entry.position()];
            scores[entry.position()] = 0;
            if ((best.size() < limit || score > best.get(limit - 1).score()) && wanted.test(entry)) {
                insert(new Hit(entry, score), best, limit);
            }
        }
        return best;
    }

    private int visit(String stem, List<Entry> touched) {
        List<Entry> uses = postings.getOrDefault(stem, List.of());
        double weight = weight(stem);
        int count = Math.min(uses.size(), MOST_USES);
        for (int i = 1; i <= count; i++) {
            Entry entry = uses.get(uses.size() - i);
            if (scores[entry.position()] == 0) {
                touched.add(entry);
            }
            scores[entry.position()] += weight;
        }
        return count;
    }

    private static void insert(Hit hit, List<Hit> best, int limit) {
        int place = best.size();
        while (place > 0 && best.get(place - 1).score() < hit.score()) {
            place--;
        }
        best.add(place, hit);
        if (best.size() > limit) {
            best.remove(limit);
        }
    }
}
