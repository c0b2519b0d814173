package ghostlight.writeback.history;

import ghostlight.model.Dated;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Sets what write-backs have taken out of a store beside what is in it, so that timelines stay whole. */
public final class PastMemories {
    private final List<Memory> live;
    private final Map<String, Integer> livePlaces = new HashMap<>();
    private final Set<String> taken;
    /** For a memory that a later write-back changed: the id of its text as it was until then. */
    private final Map<String, String> laterIds = new HashMap<>();

    private final Deque<Memory> past = new ArrayDeque<>();

    private PastMemories(List<Memory> memories) {
        live = new ArrayList<>(memories);
        for (int index = 0; index < live.size(); index++) {
            livePlaces.put(live.get(index).id(), index);
        }
        taken = new HashSet<>(livePlaces.keySet());
    }

    public static List<Memory> add(List<Memory> live, History history) {
        if (history.entries().isEmpty()) {
            return live;
        }
        PastMemories memories = new PastMemories(live);
        for (int index = history.entries().size() - 1; index >= 0; index--) {
            Entry entry = history.entries().get(index);
            memories.add(entry, history.standing(entry));
        }
        return Stream.concat(memories.live.stream(), memories.past.stream()).toList();
    }

    /** Whether {@code id} names that change's old memory, as the store knew it or as {@link #add} does. */
    public static boolean names(String id, Entry entry, Change change) {
        return id.equals(change.memoryId()) || id.equals(spareId(entry, change));
    }

    private static String spareId(Entry entry, Change change) {
        return change.memoryId() + "~" + Integer.parseInt(entry.id());
    }

    private void add(Entry entry, List<Change> changes) {
        changes.forEach(this::dateRewritten);
        List<Change> gone = changes.stream().filter(Change::removesText).toList();
        Map<String, String> oldIds = new HashMap<>();
        Map<String, String> successors = new HashMap<>();
        for (Change change : gone) {
            String id = taken.add(change.memoryId()) ? change.memoryId() : spareId(entry, change);
            taken.add(id);
            oldIds.put(change.memoryId(), id);
            String newId = change.newId();
            successors.put(change.memoryId(), newId == null ? id : laterIds.getOrDefault(newId, newId));
        }
        for (int index = gone.size() - 1; index >= 0; index--) {
            Change change = gone.get(index);
            String id = Objects.requireNonNull(oldIds.get(change.memoryId()));
            String replacedBy = Stream.of(change.replacedBy(), change.memoryId())
                    .filter(Objects::nonNull)
                    .map(named -> successors.getOrDefault(named, laterIds.getOrDefault(named, named)))
                    .filter(successor -> !successor.equals(id))
                    .min(Comparator.comparing(successor -> !taken.contains(successor)))
                    .orElse(null);
            Memory old = change.memory().toMemory();
            past.addFirst(old.withId(id)
                    .withStanding(Standing.RETIRED)
                    .withDeclared(old.declared().withReplacedBy(replacedBy)));
        }
        laterIds.putAll(oldIds);
    }

    /** A new value takes the date of its evidence, and not that of its heading, its file or the commit that saved it. */
    private void dateRewritten(Change change) {
        Integer index = laterIds.containsKey(change.newId()) ? null : livePlaces.get(change.newId());
        if (index == null || !Keys.fold(live.get(index).text()).equals(Keys.fold(Objects.toString(change.newText())))) {
            return;
        }
        Memory memory = live.get(index);
        Dated time = memory.time();
        Dated oldTime = change.memory().toMemory().time();
        boolean own = time != null && (time.basis() == Dated.Basis.TEXT || time.basis() == Dated.Basis.RECORD);
        Instant asOf = change.asOf();
        if (asOf != null && (!own || Objects.equals(time, oldTime))) {
            live.set(index, memory.withTime(new Dated(asOf, Dated.Basis.RECORD)));
        } else if (!own && oldTime != null) {
            live.set(index, memory.withTime(oldTime));
        }
    }
}
