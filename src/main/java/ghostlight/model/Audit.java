package ghostlight.model;

import java.time.Instant;
import java.util.List;

/**
 * The result of one audit.
 *
 * @param engine the id of the engine that made the links
 * @param conversations those that hold the queries
 * @param queries the recent ones, oldest first
 * @param findings worst first, questions included
 * @param notices what could not be read, and what was recovered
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
        SinceLastTime sinceLastTime) {
    public Audit {
        conversations = List.copyOf(conversations);
        queries = List.copyOf(queries);
        findings = List.copyOf(findings);
        notices = List.copyOf(notices);
    }

    /** An audit that knows nothing beyond the memories and conversations. */
    public Audit(
            StoreInfo store,
            Instant now,
            String engine,
            Analysis analysis,
            List<Conversation> conversations,
            List<Query> queries,
            List<Finding> findings,
            List<Message> notices) {
        this(
                store,
                now,
                engine,
                analysis,
                conversations,
                queries,
                findings,
                notices,
                Survey.NOTHING,
                Upkeep.NONE,
                SinceLastTime.FIRST_TIME);
    }
}
