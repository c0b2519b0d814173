package ghostlight.audit;

import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an old value near a query came from, and what would keep it away.
 *
 * @param sources the memories that supplied it; none where only the conversation did
 * @param suggestion that of the finding which retires those memories, or one of its own for a diary entry
 * @param reminder the current value, where mending the store would not be enough
 * @param fixed every source has since been taken off the agent's recall path
 */
record Remedy(
        List<Memory> sources,
        @Nullable Suggestion suggestion,
        @Nullable Message reminder,
        boolean fixed,
        Message origin) {}
