package ghostlight.slots;

import ghostlight.model.Memory;
import java.util.Map;
import java.util.List;
import java.util.stream.Stream;
import java.util.LinkedHashMap;
import java.util.Set;

/** How a scope's memories differ from an earlier list of them. One that only moved to another line has not changed. */
final class ScopeChange {
    private final List<Memory> memories;
    private final Map<String, Memory> outgoing;
    private final Map<String, Memory> incoming = new LinkedHashMap<>();

    ScopeChange(List<Memory> earlier, List<Memory> memories) {
        this.memories = memories;
        int start = 0;
        int end = 0;
        int shortest = Math.min(earlier.size(), memories.size());
        while (start < shortest && isSame(earlier.get(start), memories.get(start))) {
            start++;
        }
        while (start + end < shortest
                && isSame(earlier.get(earlier.size() - 1 - end), memories.get(memories.size() - 1 - end))) {
            end++;
        }
        outgoing = new LinkedHashMap<>();
        earlier.subList(start, earlier.size() - end).forEach(memory -> outgoing.put(memory.id(), memory));
        for (Memory memory : memories.subList(start, memories.size() - end)) {
            Memory was = outgoing.get(memory.id());
            if (was != null && isSame(was, memory)) {
                outgoing.remove(memory.id());
            } else {
                incoming.put(memory.id(), memory);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Most are the very same, from a cache.
    private static boolean isSame(Memory was, Memory now) {
        return was == now || (was.place().file().equals(now.place().file()) && was.withPlace(now.place()).equals(now));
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
        return Stream.concat(part.stream().filter(memory -> !involves(memory.id())), outgoing.values().stream()).toList();
    }
}
