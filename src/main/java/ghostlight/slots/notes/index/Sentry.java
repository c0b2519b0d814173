package ghostlight.slots.notes.index;

import ghostlight.language.Scripts;
import ghostlight.slots.notes.reading.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the entries that share rare words with a text, through an inverted index. A search's work is bounded. */
public final class Sentry {
    /** Of a common word, only so many of the last uses are looked at. */
    private static final int MOST_USES = 200;

    private static final int MOST_VISITS = 800;
    /** The standing lines share this many visits, and each gets at least a few. Once that pinches, common words are passed over. */
    private static final int ALL_VISITS = 3_000_000;

    private static final int FEWEST_VISITS = 60;
    /** Pairs of Chinese characters overlap, so each tells about half as much as a word; so does a concept, or a small number. */
    private static final double PAIR_WEIGHT = 0.65;

    /** Half the pairs in a Chinese phrase straddle two words, and no rewording would share them. */
    private static final double REAL_PAIRS = 0.6;

    /** {@code score} is the summed weight of the shared words. */
    public record Hit(Entry entry, double score) {}

    /** Where a word is used, in the store's order. */
    private static final class Uses {
        static final Uses NONE = new Uses();

        int[] positions = new int[2];
        int count;
        /** In the whole scope, as are the fields below. */
        int total;

        int standing;
        double weight;

        void add(int position) {
            if (count == positions.length) {
                positions = Arrays.copyOf(positions, 2 * count);
            }
            positions[count++] = position;
            total++;
        }
    }

    private final List<Entry> entries;
    private final int scopeSize;
    private final int mostVisits;
    private final Map<String, Uses> byStem = new HashMap<>();
    /** One sheet of scores for each search that is under way, all zero between searches. */
    private final Queue<double[]> spareScores = new ConcurrentLinkedQueue<>();

    /** @param whole the index of the scope, if the entries are only a part of it */
    Sentry(List<Entry> entries, @Nullable Sentry whole) {
        this.entries = entries;
        scopeSize = whole == null ? entries.size() : whole.scopeSize;
        entries.forEach(this::post);
        byStem.forEach((stem, uses) -> {
            Uses inScope = whole == null ? uses : whole.usesOf(stem);
            uses.total = Math.max(uses.total, inScope.total);
            uses.standing = Math.max(uses.standing, inScope.standing);
            uses.weight = weight(stem, uses.total);
        });
        long standing = entries.stream().filter(Entry::isStanding).count();
        mostVisits = whole == null
                ? (int) Math.max(FEWEST_VISITS, Math.min(MOST_VISITS, ALL_VISITS / (standing + 1)))
                : whole.mostVisits;
    }

    private void post(Entry entry) {
        boolean standing = entry.isStanding() && !entry.isSummary();
        boolean sought = entry.isEvidence() || entry.isRetired();
        for (String stem : entry.wording().stems()) {
            Uses uses = opened(stem);
            uses.standing += standing ? 1 : 0;
            if (sought) {
                uses.add(entry.position());
            }
        }
        for (String stem : entry.parentStems()) {
            if (sought && !entry.wording().stems().contains(stem)) {
                opened(stem).add(entry.position());
            }
        }
    }

    private Uses opened(String stem) {
        return byStem.computeIfAbsent(stem, unused -> new Uses());
    }

    private Uses usesOf(String stem) {
        return byStem.getOrDefault(stem, Uses.NONE);
    }

    /** The entries that hold the word, or stand directly under it, in the store's order. */
    public List<Entry> uses(String stem) {
        Uses uses = usesOf(stem);
        return Arrays.stream(uses.positions, 0, uses.count)
                .mapToObj(entries::get)
                .toList();
    }

    public int useCount(String stem) {
        return usesOf(stem).total;
    }

    /** How many standing lines hold the word. Summaries only repeat, and are not counted. */
    public int standingUses(String stem) {
        return usesOf(stem).standing;
    }

    /** How telling it is to share this word: about 1 for one that is used twice, and near 0 for one used everywhere. */
    public double weight(String stem) {
        Uses uses = byStem.get(stem);
        return uses == null ? weight(stem, 0) : uses.weight;
    }

    private double weight(String stem, int uses) {
        double size = scopeSize + 20.0;
        double rarity = Math.log(size / Math.max(2, uses)) / Math.log(size / 2);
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
        return search(stems, position -> true, wanted, limit);
    }

    /** As above, with a test by position that rules most entries out before they are fetched from memory. */
    public List<Hit> search(Collection<String> stems, IntPredicate possible, Predicate<Entry> wanted, int limit) {
        double[] scores = Objects.requireNonNullElseGet(spareScores.poll(), () -> new double[entries.size()]);
        List<Uses> rarestFirst = worthVisiting(stems);
        int mostUses = Math.min(MOST_USES, mostVisits / 2);
        int[] touched = new int[mostVisits + mostUses];
        int found = 0;
        int visits = 0;
        for (int i = 0; i < rarestFirst.size() && visits < mostVisits; i++) {
            Uses uses = rarestFirst.get(i);
            double weight = uses.weight;
            for (int use = uses.count - 1; use >= Math.max(0, uses.count - mostUses); use--, visits++) {
                int position = uses.positions[use];
                if (scores[position] == 0) {
                    touched[found++] = position;
                }
                scores[position] += weight;
            }
        }
        List<Hit> best = new ArrayList<>();
        double toBeat = -1;
        for (int i = 0; i < found; i++) {
            double score = scores[touched[i]];
            scores[touched[i]] = 0;
            if (score > toBeat && possible.test(touched[i])) {
                Entry entry = entries.get(touched[i]);
                if (!entry.isRetired() && wanted.test(entry)) {
                    insert(new Hit(entry, score), best, limit);
                    toBeat = best.size() < limit ? toBeat : best.get(limit - 1).score();
                }
            }
        }
        spareScores.add(scores);
        return best;
    }

    private List<Uses> worthVisiting(Collection<String> stems) {
        List<Uses> worth = new ArrayList<>(stems.size());
        for (String stem : stems) {
            Uses uses = usesOf(stem);
            if (mostVisits == MOST_VISITS || uses.total <= MOST_USES) {
                worth.add(uses);
            }
        }
        worth.sort(Comparator.comparingInt(uses -> uses.total));
        return worth;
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
