package ghostlight.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A subject's attribute, and the values it has had.
 *
 * @param cues words by which a question could ask for it
 * @param periods oldest first, never empty; several are not replaced where values coexist or conflict
 * @param links between the claims of those periods
 */
public record Slot(String id, String name, String scope, List<String> cues, List<Period> periods, List<Link> links) {
    public Slot {
        cues = List.copyOf(cues);
        periods = List.copyOf(periods);
        links = List.copyOf(links);
    }

    /** The latest period that nothing replaced; a default comes before the exceptions that coexist with it. */
    public Optional<Period> current() {
        List<Period> standing =
                periods.stream().filter(period -> !period.replaced()).toList();
        if (standing.size() < 2) {
            return standing.stream().findFirst();
        }
        Set<Claim> exceptions = links.stream()
                .filter(link -> link.relation() == Relation.COEXISTS)
                .map(Link::newer)
                .collect(Collectors.toSet());
        return standing.stream()
                .filter(period -> period.claims().stream().noneMatch(exceptions::contains))
                .reduce((first, second) -> second)
                .or(() -> Optional.of(standing.get(0)));
    }

    /** The conflicts between values that nothing has replaced. While there is one, no value is known to be current. */
    public List<Link> openConflicts() {
        if (links.isEmpty()) {
            return links;
        }
        List<Link> conflicts = links.stream()
                .filter(link -> link.relation() == Relation.CONFLICTS)
                .toList();
        if (conflicts.isEmpty()) {
            return conflicts;
        }
        Set<Claim> standing = periods.stream()
                .filter(period -> !period.replaced())
                .flatMap(period -> period.claims().stream())
                .collect(Collectors.toSet());
        return conflicts.stream()
                .filter(link -> standing.contains(link.older()) && standing.contains(link.newer()))
                .toList();
    }

    public boolean changed() {
        return anyPeriod(Period::replaced);
    }

    public boolean haunted() {
        return anyPeriod(Period::ghost);
    }

    // A loop, as every rule asks this of every slot.
    private boolean anyPeriod(Predicate<Period> test) {
        for (Period period : periods) {
            if (test.test(period)) {
                return true;
            }
        }
        return false;
    }

    public boolean anyClaim(Predicate<Claim> test) {
        for (Period period : periods) {
            for (Claim claim : period.claims()) {
                if (test.test(claim)) {
                    return true;
                }
            }
        }
        return false;
    }

    public List<Claim> claims() {
        if (periods.size() == 1) {
            return periods.get(0).claims();
        }
        List<Claim> claims = new ArrayList<>();
        periods.forEach(period -> claims.addAll(period.claims()));
        return Collections.unmodifiableList(claims);
    }

    /** Oldest first. */
    public List<String> memoryIds() {
        return claims().stream().map(Claim::memoryId).distinct().toList();
    }
}
