package ghostlight.slots;

import ghostlight.model.Memory;
import ghostlight.model.Pairing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** How a scope's memories differ from an earlier list of them. One that only moved to another line has not changed. */
final class ScopeChange {
    private final List<Memory> memories;
    private final Map<String, Memory> outgoing = new LinkedHashMap<>();
    private final Map<String, Memory> incoming = new LinkedHashMap<>();

    ScopeChange(List<Memory> earlier, List<Memory> memories) {
        this.memories = memories;
        Pairing pairing = new Pairing(earlier, memories);
        pairing.outgoing().mapToObj(earlier::get).forEach(memory -> outgoing.put(memory.id(), memory));
        pairing.incoming().mapToObj(memories::get).forEach(memory -> incoming.put(memory.id(), memory));
    }

    int size() {
        return outgoing.size() + incoming.size();
    }

    /** What went and what came. An edited memory is both. */
    Stream<Memory> memories() {
        return Stream.concat(outgoing.values().stream(), incoming.values().stream());
    }

    List<Memory> incoming() {
        return List.copyOf(incoming.values());
    }

    boolean involves(String memoryId) {
        return outgoing.containsKey(memoryId) || incoming.containsKey(memoryId);
    }

    /** Whether the memory is gone, or has other words or another standing. */
    boolean outdates(String memoryId) {
        return outgoing.containsKey(memoryId);
    }

    /** The memories with these ids, in the store's order. */
    List<Memory> now(Set<String> ids) {
        return memories.stream().filter(memory -> ids.contains(memory.id())).toList();
    }

    /** What was there before, in place of this part. */
    List<Memory> before(List<Memory> part) {
        return Stream.concat(part.stream().filter(memory -> !involves(memory.id())), outgoing.values().stream())
                .toList();
    }
}
