package ghostlight.store.mem0;

import ghostlight.model.Context;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import ghostlight.store.database.RowTimes;
import ghostlight.store.mem0.Mem0History.Event;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out from Mem0's log when each memory got its text, what it said before, and which were deleted. */
final class Mem0Past {
    private final Mem0History log;
    private final Map<String, Memory> live = new LinkedHashMap<>();

    /** The events that changed each memory's text, oldest first. */
    private final Map<String, List<Event>> lives = new LinkedHashMap<>();

    Mem0Past(Mem0History log, List<Memory> memories, boolean whole) {
        this.log = log;
        memories.forEach(memory -> live.put(memory.id(), memory));
        log.eachEvent(event -> {
            if ((whole || live.containsKey(event.memoryId())) && !Objects.equals(event.before(), event.after())) {
                lives.computeIfAbsent(event.memoryId(), id -> new ArrayList<>()).add(event);
            }
        });
    }

    /** The live ones, then the retired. */
    List<Memory> memories() {
        List<Memory> all =
                new ArrayList<>(live.values().stream().map(this::dated).toList());
        Function<Event, String> owners = owners();
        lives.forEach((id, events) -> {
            Memory memory = live.get(id);
            if (memory != null) {
                all.addAll(earlierTexts(events, memory, memory.scope()));
            } else if (last(events).after() == null) {
                all.addAll(earlierTexts(events, null, owners.apply(events.get(0))));
            }
        });
        return List.copyOf(all);
    }

    private Memory dated(Memory memory) {
        List<Event> events = lives.get(memory.id());
        Event last = events == null ? null : last(events);
        return last != null && memory.text().equals(last.after()) && last.time() != null
                ? memory.withTime(RowTimes.dated(last.time()))
                : memory;
    }

    private List<Memory> earlierTexts(List<Event> events, @Nullable Memory current, String scope) {
        Deque<Memory> texts = new ArrayDeque<>();
        Set<String> seen = new HashSet<>(current == null ? Set.of() : Set.of(current.text()));
        String successor = current == null ? null : current.id();
        for (int index = events.size() - 1; index >= 0; index--) {
            Event event = events.get(index);
            if (event.before() == null || event.before().isBlank() || !seen.add(event.before())) {
                continue;
            }
            String id = successor == null ? event.memoryId() : event.memoryId() + "~h" + event.line();
            texts.addFirst(new Memory(
                    id,
                    event.before(),
                    scope,
                    Form.RECORD,
                    Standing.RETIRED,
                    new Place(log.name(), event.line(), event.line()),
                    Context.NONE,
                    index == 0 ? null : RowTimes.dated(events.get(index - 1).time()),
                    (scope.equals(Mem0History.UNKNOWN_SCOPE) ? Declared.NOTHING : Mem0History.RETIRED_BY_HOST)
                            .withReplacedBy(successor)));
            successor = id;
        }
        return List.copyOf(texts);
    }

    /** A deleted memory belongs with those that the same call added, or to the store's only scope. */
    private Function<Event, String> owners() {
        Map<String, String> byBirth = new HashMap<>();
        Set<String> scopes = new HashSet<>();
        log.conversations().forEach(conversation -> scopes.add(conversation.scope()));
        live.forEach((id, memory) -> {
            scopes.add(memory.scope());
            String birth = lives.containsKey(id) ? lives.get(id).get(0).time() : null;
            if (birth != null) {
                byBirth.merge(
                        birth, memory.scope(), (one, other) -> one.equals(other) ? one : Mem0History.UNKNOWN_SCOPE);
            }
        });
        String otherwise =
                scopes.size() == 1 && !live.isEmpty() ? scopes.iterator().next() : Mem0History.UNKNOWN_SCOPE;
        return added -> byBirth.getOrDefault(added.time(), otherwise);
    }

    private static Event last(List<Event> events) {
        return events.get(events.size() - 1);
    }
}
