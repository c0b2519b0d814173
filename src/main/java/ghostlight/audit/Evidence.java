package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Edit;
import ghostlight.model.Loss;
import ghostlight.model.Memory;
import ghostlight.model.Query;
import ghostlight.model.Survey;
import ghostlight.model.Upkeep;
import ghostlight.queries.SaidValue;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the rules look at.
 *
 * @param answers what a person said of earlier questions about this store
 * @param saidValues what users and tools said of slots, oldest first
 * @param drafts memories that a person wants to add
 * @param applied the edits that were written and not taken back, oldest first
 */
public record Evidence(
        Analysis analysis,
        List<Query> queries,
        Instant now,
        List<Answer> answers,
        List<SaidValue> saidValues,
        Survey survey,
        Upkeep upkeep,
        List<Loss> vanished,
        List<Memory> drafts,
        List<Edit> applied) {
    /** A person's answer about a memory that showed these signs. */
    public record Answer(String findingId, List<String> cues, boolean perished) {}

    /** The memories that the agent reads as true now. */
    Stream<Memory> standing() {
        return analysis.standing().stream();
    }
}
