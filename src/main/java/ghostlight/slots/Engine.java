package ghostlight.slots;

import ghostlight.model.Background;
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

    /** An engine that finds what either finds. The two run side by side. */
    default Engine plus(Engine other) {
        return (memories, now, progress) -> {
            try (Background<Inference> others = new Background<>(quiet -> other.infer(memories, now, quiet))) {
                return infer(memories, now, progress).plus(others.get());
            }
        };
    }
}
