package ghostlight.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A store with its slots worked out. */
public final class Analysis {
    private final Map<String, Memory> memories;
    private final Map<String, Slot> slots;
    private final Map<String, List<Slot>> slotsByMemory;
    private final List<Memory> standing = new ArrayList<>();
    private final Map<String, List<Memory>> memoriesByTopic = new HashMap<>();
    private final Set<String> replaced = new HashSet<>();
    private final Set<String> transitions = new HashSet<>();
    private final List<Lapse> lapses;
    private final List<Doubt> doubts;

    public Analysis(List<Memory> memories, List<Slot> slots, List<Lapse> lapses, List<Doubt> doubts) {
        this.memories = new LinkedHashMap<>(2 * memories.size());
        this.slots = new LinkedHashMap<>(2 * slots.size());
        slotsByMemory = new HashMap<>(2 * slots.size());
        memories.forEach(this::index);
        slots.forEach(this::index);
        for (Memory memory : this.memories.values()) {
            if (memory.standing().readAsCurrent()) {
                standing.add(memory);
            }
        }
        this.lapses = List.copyOf(lapses);
        this.doubts = List.copyOf(doubts);
    }

    private void index(Memory memory) {
        memories.put(memory.id(), memory);
        if (memory.context().topic() != null) {
            memoriesByTopic
                    .computeIfAbsent(memory.context().topic(), unused -> new ArrayList<>())
                    .add(memory);
        }
    }

    private void index(Slot slot) {
        slots.put(slot.id(), slot);

        for (Period period : slot.periods()) {
            for (Claim claim : period.claims()) {
                addHolder(slot, claim.memoryId());
                if (period.replaced()) {
                    replaced.add(claim.memoryId());
                } else if (claim.formerValue() != null) {
                    transitions.add(claim.memoryId());
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A slot's claims come one after another.
    private void addHolder(Slot slot, String memoryId) {
        List<Slot> holders = slotsByMemory.computeIfAbsent(memoryId, unused -> new ArrayList<>(1));
        if (holders.isEmpty() || holders.get(holders.size() - 1) != slot) {
            holders.add(slot);
        }
    }

    /** The memories that the agent reads as true now. */
    public List<Memory> standing() {
        return Collections.unmodifiableList(standing);
    }

    /** In the store's order, followed by those from the history. */
    public Collection<Memory> memories() {
        return Collections.unmodifiableCollection(memories.values());
    }

    public Collection<Slot> slots() {
        return Collections.unmodifiableCollection(slots.values());
    }

    public List<Lapse> lapses() {
        return lapses;
    }

    public List<Doubt> doubts() {
        return doubts;
    }

    public Optional<Memory> findMemory(String id) {
        return Optional.ofNullable(memories.get(id));
    }

    public Memory memory(String id) {
        return Objects.requireNonNull(memories.get(id), id);
    }

    public Optional<Slot> findSlot(@Nullable String id) {
        return Optional.ofNullable(slots.get(id));
    }

    public List<Slot> slotsOf(String memoryId) {
        return Collections.unmodifiableList(slotsByMemory.getOrDefault(memoryId, List.of()));
    }

    public List<Memory> memoriesOfTopic(String topic) {
        return Collections.unmodifiableList(memoriesByTopic.getOrDefault(topic, List.of()));
    }

    public Role roleOf(Memory memory) {
        if (memory.standing() == Standing.DIARY || memory.standing() == Standing.ARCHIVE) {
            return Role.HISTORY;
        }
        if (memory.standing() == Standing.RETIRED || memory.declared().superseded() || replaced.contains(memory.id())) {
            return Role.SUPERSEDED;
        }
        return transitions.contains(memory.id()) ? Role.TRANSITION : Role.CURRENT;
    }
}
