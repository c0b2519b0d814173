package ghostlight.model;

import java.util.List;
import java.util.Optional;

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

    /** The latest period that nothing replaced. */
    public Optional<Period> current() {
        return periods.stream().filter(period -> !period.replaced()).reduce((first, second) -> second);
    }

    public boolean changed() {
        return periods.stream().anyMatch(Period::replaced);
    }

    public boolean haunted() {
        return periods.stream().anyMatch(Period::ghost);
    }

    public List<Claim> claims() {
        return periods.stream().flatMap(period -> period.claims().stream()).toList();
    }

    /** Oldest first. */
    public List<String> memoryIds() {
        return claims().stream().map(Claim::memoryId).distinct().toList();
    }
}
