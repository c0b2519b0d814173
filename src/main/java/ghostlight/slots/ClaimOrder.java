package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;

/** Sorts a slot's claims oldest first: by their links, and by time where links leave it open. */
final class ClaimOrder {
    private ClaimOrder() {}

    static List<Claim> of(List<Claim> claims, List<Link> supersessions, Map<String, Integer> storeOrder) {
        if (claims.size() == 1) {
            return claims;
        }
        Map<Claim, List<Claim>> successors = new HashMap<>();
        Map<Claim, Integer> waitingFor = new HashMap<>();
        for (Link link : supersessions) {
            successors
                    .computeIfAbsent(link.older(), unused -> new ArrayList<>())
                    .add(link.newer());
            waitingFor.merge(link.newer(), 1, Integer::sum);
        }
        Map<Claim, Instant> times = placeInTime(claims, successors);
        Comparator<Claim> byTime = Comparator.comparing((Claim claim) -> times.getOrDefault(claim, Instant.MIN))
                .thenComparing(claim -> storeOrder.getOrDefault(claim.memoryId(), 0))
                .thenComparing(claim -> claim.span().start());
        PriorityQueue<Claim> ready = new PriorityQueue<>(byTime);
        claims.stream().filter(claim -> !waitingFor.containsKey(claim)).forEach(ready::add);
        Iterator<Claim> circleBreakers = claims.stream().sorted(byTime).iterator();

        Set<Claim> ordered = new LinkedHashSet<>();
        while (!ready.isEmpty() || circleBreakers.hasNext()) {
            Claim next = ready.isEmpty() ? circleBreakers.next() : ready.remove();
            if (ordered.add(next)) {
                for (Claim successor : successors.getOrDefault(next, List.of())) {
                    if (waitingFor.merge(successor, -1, Integer::sum) == 0) {
                        ready.add(successor);
                    }
                }
            }
        }
        return List.copyOf(ordered);
    }

    /** An undated claim goes beside a dated copy with the same successor; failing that, first if it was replaced and last if it stands. */
    private static Map<Claim, Instant> placeInTime(List<Claim> claims, Map<Claim, List<Claim>> successors) {
        record Stay(String value, List<Claim> successors) {}
        Function<Claim, Stay> stayOf =
                claim -> new Stay(Keys.fold(claim.value()), successors.getOrDefault(claim, List.of()));
        Map<Stay, Instant> datedStays = new HashMap<>();
        claims.stream()
                .filter(claim -> claim.time() != null && successors.containsKey(claim))
                .forEach(claim -> datedStays.put(stayOf.apply(claim), Periods.sortingTime(claim)));
        Map<Claim, Instant> times = new HashMap<>();
        for (Claim claim : claims) {
            Instant otherwise = successors.containsKey(claim) ? Instant.MIN : Instant.MAX;
            times.put(
                    claim,
                    claim.time() != null
                            ? claim.time().instant()
                            : datedStays.getOrDefault(stayOf.apply(claim), otherwise));
        }
        return times;
    }
}
