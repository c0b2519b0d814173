package ghostlight.slots;

import ghostlight.model.Memory;
import ghostlight.model.Progress;
import java.time.Instant;
import java.util.List;

/** Finds the claims in one scope's memories, and how they relate. One instance serves many audits, and caches by content. */
public interface Engine {
    /**
     * Reads one scope.
     *
     * @param memories one scope's, in the store's order, followed by the retired ones from the history
     * @param now the clock of the audit
     */
    Inference infer(List<Memory> memories, Instant now, Progress progress);

    /** What another engine found, with this one's findings added. A reader may also take some away. */
    default Inference over(Inference found, List<Memory> memories, Instant now, Progress progress) {
        return found.plus(infer(memories, now, progress));
    }

    /** The same as {@link #infer}, with the indexes that the engine made. */
    default Study study(List<Memory> memories, Instant now, Progress progress) {
        return new Study(infer(memories, now, progress), List.of());
    }
}
