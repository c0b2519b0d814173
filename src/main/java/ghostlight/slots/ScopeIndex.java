package ghostlight.slots;

import ghostlight.model.Memory;
import java.time.Instant;
import java.util.Collection;
import java.util.List;

/** What an engine knows of a whole scope: enough to link a few of its memories much as it would among all. */
public interface ScopeIndex {
    /** The ids of the scope's memories that bear most on this one, which need not be among them. */
    Collection<String> near(Memory memory);

    /** Reads these alone, but weighs their words as the whole scope does. */
    Inference infer(List<Memory> part, Instant now);
}
