package ghostlight.drawing.chain;

import ghostlight.drawing.SlotValue;
import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Slot;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A slot's values, and one arrow for each pair of them that a link joins. */
public final class Chain {
    private record Pair(int from, int to) {}

    private final List<SlotValue> values;
    private final Map<Pair, Arrow> arrows =
            new TreeMap<>(Comparator.comparingInt(Pair::from).thenComparingInt(Pair::to));

    public Chain(Slot slot) {
        values = SlotValue.of(slot);
        Map<Claim, SlotValue> stated = new HashMap<>();
        values.forEach(value -> value.period().claims().forEach(claim -> stated.put(claim, value)));
        for (Link link : slot.links()) {
            SlotValue older = stated.get(link.older());
            SlotValue newer = stated.get(link.newer());
            if (older != null && newer != null && older.index() != newer.index()) {
                Pair pair = new Pair(Math.min(older.index(), newer.index()), Math.max(older.index(), newer.index()));
                arrows.merge(pair, new Arrow(older, newer, link), Chain::surer);
            }
        }
    }

    /** Oldest first. */
    public List<SlotValue> values() {
        return values;
    }

    /** In the order of their older ends. */
    public List<Arrow> arrows() {
        return List.copyOf(arrows.values());
    }

    /** Every link that an arrow stands for: a value may be stated many times. */
    public static List<Link> linksOf(Arrow arrow) {
        Set<Claim> one = Set.copyOf(arrow.from().period().claims());
        Set<Claim> other = Set.copyOf(arrow.to().period().claims());
        return arrow.from().slot().links().stream()
                .filter(link -> (one.contains(link.older()) && other.contains(link.newer()))
                        || (one.contains(link.newer()) && other.contains(link.older())))
                .toList();
    }

    Optional<Arrow> between(int one, int other) {
        return Optional.ofNullable(arrows.get(new Pair(Math.min(one, other), Math.max(one, other))));
    }

    private static Arrow surer(Arrow one, Arrow other) {
        return other.link().confidence() > one.link().confidence() ? other : one;
    }
}
