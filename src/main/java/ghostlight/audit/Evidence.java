package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Query;
import java.time.Instant;
import java.util.List;

/**
 * What the rules look at.
 *
 * @param answers what a person said of earlier questions about this store
 */
public record Evidence(Analysis analysis, List<Query> queries, Instant now, List<Answer> answers) {
    /** A person's answer about a memory that showed these signs. */
    public record Answer(String findingId, List<String> cues, boolean perished) {}
}
