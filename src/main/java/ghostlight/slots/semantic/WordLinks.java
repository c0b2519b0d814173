package ghostlight.slots.semantic;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Relation;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The links that the word rules made in a scope. */
final class WordLinks {
    private final Map<String, List<Link>> byNewerMemory;
    private final Set<String> replaced;

    WordLinks(List<Link> links) {
        byNewerMemory = links.stream()
                .collect(Collectors.groupingBy(link -> link.newer().memoryId()));
        replaced = links.stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .map(link -> link.older().memoryId())
                .collect(Collectors.toSet());
    }

    boolean join(Stated newer, Stated older) {
        return from(newer).stream().anyMatch(link -> gives(link.newer(), newer) && gives(link.older(), older));
    }

    boolean startAt(Stated newer) {
        return from(newer).stream().anyMatch(link -> gives(link.newer(), newer));
    }

    /** The word rules have the say on a memory that they replace, and on two memories that they relate. */
    boolean leaveOpen(ValuePair pair) {
        return !replaced.contains(pair.older().memoryId())
                && !relate(pair.newer(), pair.older())
                && !relate(pair.older(), pair.newer());
    }

    private boolean relate(Stated one, Stated other) {
        return from(one).stream().anyMatch(link -> link.older().memoryId().equals(other.memoryId()));
    }

    private List<Link> from(Stated newer) {
        return byNewerMemory.getOrDefault(newer.memoryId(), List.of());
    }

    private static boolean gives(Claim claim, Stated value) {
        return claim.memoryId().equals(value.memoryId())
                && claim.span().overlaps(value.figure().valueSpan())
                && claim.value().equals(value.value());
    }
}
