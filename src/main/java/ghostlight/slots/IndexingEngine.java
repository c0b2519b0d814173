package ghostlight.slots;

import ghostlight.model.Background;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import java.time.Instant;
import java.util.List;

/** An engine whose reading of a scope leaves an index, so that a small change to a large scope shows at once. */
@FunctionalInterface
public interface IndexingEngine extends Engine {
    @Override
    Study study(List<Memory> memories, Instant now, Progress progress);

    @Override
    default Inference infer(List<Memory> memories, Instant now, Progress progress) {
        return study(memories, now, progress).inference();
    }

    /** An engine that finds what either finds. The two run side by side. */
    default IndexingEngine plus(Engine other) {
        return (memories, now, progress) -> {
            try (Background<Study> others = new Background<>(quiet -> other.study(memories, now, quiet))) {
                return study(memories, now, progress).plus(others.get());
            }
        };
    }
}
