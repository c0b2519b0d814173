package ghostlight.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of one audit.
 *
 * @param engine the id of the engine that made the links
 * @param conversations those that hold the queries
 * @param queries the recent ones, oldest first
 * @param findings worst first, questions included
 * @param notices what could not be read, and what was recovered
 * @param totals null unless the store was audited in pages
 */
public record Audit(
        StoreInfo store,
        Instant now,
        String engine,
        Analysis analysis,
        List<Conversation> conversations,
        List<Query> queries,
        List<Finding> findings,
        List<Message> notices,
        Survey survey,
        Upkeep upkeep,
        SinceLastTime sinceLastTime,
        @Nullable Totals totals) {
    /** All that a paged audit went through. It keeps only the worst findings, and the memories and slots that they cite. */
    public record Totals(long memories, long scopes, long findings) {}

    public Audit {
        conversations = List.copyOf(conversations);
        queries = List.copyOf(queries);
        findings = List.copyOf(findings);
        notices = List.copyOf(notices);
    }

    /** Retired ones do not count. */
    public long memoriesChecked() {
        return totals != null
                ? totals.memories
                : analysis.memories().stream()
                        .filter(memory -> memory.standing() != Standing.RETIRED)
                        .count();
    }
}
