package ghostlight.slots;

import ghostlight.model.Analysis;
import ghostlight.model.Correction;
import ghostlight.model.Doubt;
import ghostlight.model.Lapse;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import java.util.ArrayList;
import java.util.List;

/** The slots of some memories, and what the clock and the ranking say of them. */
record Linked(List<Slot> slots, List<Lapse> lapses, List<Doubt> doubts) {
    static Linked of(List<Memory> memories, Inference inference, List<Correction> corrections) {
        return new Linked(Chains.slotsOf(memories, inference, corrections), inference.lapses(), inference.doubts());
    }

    static Analysis analysisOf(List<Memory> memories, List<Linked> scopes) {
        List<Slot> slots = new ArrayList<>();
        List<Lapse> lapses = new ArrayList<>();
        List<Doubt> doubts = new ArrayList<>();
        for (Linked scope : scopes) {
            slots.addAll(scope.slots);
            lapses.addAll(scope.lapses);
            doubts.addAll(scope.doubts);
        }
        return new Analysis(memories, slots, lapses, doubts);
    }
}
