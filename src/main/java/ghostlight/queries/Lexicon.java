package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Slot;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Works out the words of slots, and remembers them for as long as a slot stays the same. */
public final class Lexicon {
    private final Map<String, SlotWords> bySlot = new ConcurrentHashMap<>();

    List<SlotWords> wordsOf(List<Slot> slots, Analysis analysis) {
        return slots.parallelStream()
                .map(slot -> bySlot.compute(
                        slot.id(),
                        (id, known) -> known == null ? new SlotWords(slot, analysis) : known.updatedTo(slot, analysis)))
                .toList();
    }

    void forgetAllBut(Analysis analysis) {
        bySlot.keySet().removeIf(id -> analysis.findSlot(id).isEmpty());
    }
}
