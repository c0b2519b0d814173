package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Period;
import ghostlight.model.Relation;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a slot's claims and links into the stays of its values. */
final class Periods {
    private record Value(String folded, boolean ended) {
        static Value of(Claim claim) {
            return new Value(Keys.fold(claim.value()), claim.ended());
        }
    }

    private final Map<String, Memory> memories;
    private final List<Claim> claims;
    private final List<Link> links = new ArrayList<>();
    private final Map<Claim, Claim> successors = new HashMap<>();
    private final Set<Claim> superseding = new HashSet<>();
    private final Map<Value, Instant> lastReplaced = new HashMap<>();

    private Periods(Draft draft, Map<String, Memory> memories, Map<String, Integer> storeOrder) {
        this.memories = memories;
        claims = ClaimOrder.of(
                draft.claims(),
                draft.links().stream()
                        .filter(link -> link.relation() == Relation.SUPERSEDES)
                        .toList(),
                storeOrder);
        Map<Claim, Integer> position = new HashMap<>();
        claims.forEach(claim -> position.put(claim, position.size()));
        for (Link link : draft.links()) {
            if (link.relation() != Relation.SUPERSEDES) {
                links.add(link);
            } else if (position.getOrDefault(link.older(), 0) < position.getOrDefault(link.newer(), 0)) {
                addSupersession(link);
            }
        }
    }

    static Slot slotOf(Draft draft, String scope, Map<String, Memory> memories, Map<String, Integer> storeOrder) {
        Periods periods = new Periods(draft, memories, storeOrder);
        List<String> cues = draft.claims().stream()
                .flatMap(claim -> claim.slot().cues().stream())
                .distinct()
                .toList();
        return new Slot(draft.id(), draft.name(), scope, cues, periods.periods(), periods.links);
    }

    /** Puts undated claims first. */
    static Instant sortingTime(Claim claim) {
        return claim.time() == null ? Instant.MIN : claim.time().instant();
    }

    private void addSupersession(Link link) {
        links.add(link);
        superseding.add(link.newer());
        successors.merge(
                link.older(),
                link.newer(),
                (one, other) -> other.time() != null
                                && (one.time() == null || sortingTime(other).isBefore(sortingTime(one)))
                        ? other
                        : one);
        lastReplaced.merge(
                Value.of(link.older()), sortingTime(link.newer()), (one, other) -> one.isAfter(other) ? one : other);
    }

    private List<Period> periods() {
        Set<Value> liveValues = claims.stream()
                .filter(claim -> !outdated(claim) && !withdrawn(claim))
                .map(Value::of)
                .collect(Collectors.toSet());
        Map<Value, List<Claim>> standing = new HashMap<>();
        Map<Value, List<Claim>> past = new HashMap<>();
        List<List<Claim>> stays = new ArrayList<>();
        List<Boolean> replaced = new ArrayList<>();
        Value previous = null;
        for (Claim claim : claims) {
            Value value = Value.of(claim);
            // A retired copy of a value that still stands, such as the old text of a rewritten line, is no change.
            boolean isPast =
                    outdated(claim) || (withdrawn(claim) && (readAsCurrent(claim) || !liveValues.contains(value)));
            List<Claim> stay = (isPast ? past : standing).get(value);
            boolean returns = isPast
                    && !value.equals(previous)
                    && (claim.time() != null || superseding.contains(claim) || successors.containsKey(claim));
            if (stay == null || returns) {
                stay = new ArrayList<>();
                (isPast ? past : standing).put(value, stay);
                stays.add(stay);
                replaced.add(isPast);
            }
            stay.add(claim);
            previous = isPast || superseding.contains(claim) ? value : previous;
        }
        return IntStream.range(0, stays.size())
                .mapToObj(i -> period(stays.get(i), replaced.get(i), liveValues))
                .toList();
    }

    private Period period(List<Claim> stay, boolean replaced, Set<Value> liveValues) {
        Instant from = earliest(stay.stream());
        Instant until = earliest(stay.stream().map(successors::get).filter(Objects::nonNull));
        boolean misdated = from != null && until != null && from.isAfter(until);
        boolean ghost = replaced
                && stay.stream()
                        .anyMatch(claim ->
                                readAsCurrent(claim) && (withdrawn(claim) || !liveValues.contains(Value.of(claim))));
        return new Period(stay.get(0).value(), misdated ? null : from, until, stay, replaced, ghost);
    }

    /** Linked as replaced, or a note from before its value was replaced. */
    private boolean outdated(Claim claim) {
        if (successors.containsKey(claim)) {
            return true;
        }
        Instant replacedAt = lastReplaced.get(Value.of(claim));
        return replacedAt != null && !readAsCurrent(claim) && sortingTime(claim).isBefore(replacedAt);
    }

    private boolean withdrawn(Claim claim) {
        Memory memory = memoryOf(claim);
        return memory.standing() == Standing.RETIRED || memory.declared().superseded();
    }

    private boolean readAsCurrent(Claim claim) {
        return memoryOf(claim).standing().readAsCurrent();
    }

    private Memory memoryOf(Claim claim) {
        return Objects.requireNonNull(memories.get(claim.memoryId()));
    }

    private static @Nullable Instant earliest(Stream<Claim> claims) {
        return claims.map(Claim::time)
                .filter(Objects::nonNull)
                .map(Dated::instant)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }
}
