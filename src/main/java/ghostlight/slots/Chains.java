package ghostlight.slots;

import ghostlight.model.Correction;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds slots and their chains from what a store declares, what an engine inferred and what a person corrected. */
public final class Chains {
    private Chains() {}

    /** The slots of one scope. */
    public static List<Slot> slotsOf(List<Memory> memories, Inference inference, List<Correction> corrections) {
        if (memories.isEmpty()) {
            return List.of();
        }
        String scope = memories.get(0).scope();
        Map<String, Memory> byId = new LinkedHashMap<>();
        Map<String, Integer> storeOrder = new HashMap<>();
        for (Memory memory : memories) {
            byId.put(memory.id(), memory);
            storeOrder.put(memory.id(), storeOrder.size());
        }
        List<Draft> drafts =
                Corrections.apply(corrections, Grouping.of(Declarations.over(inference, byId), scope), byId);
        return drafts.parallelStream()
                .map(draft -> Periods.slotOf(draft, scope, byId, storeOrder))
                .toList();
    }
}
