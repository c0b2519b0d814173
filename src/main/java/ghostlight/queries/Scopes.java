package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Says which of a store's scopes a conversation belongs to, and indexes a scope's slots when they are first needed. */
final class Scopes {
    private final Analysis analysis;
    private final Lexicon lexicon;
    private final Map<String, List<Slot>> slots;
    private final Set<String> stored;
    private final boolean allOne;
    private final Map<String, SlotIndex> indexes = new HashMap<>();

    Scopes(Analysis analysis, List<Conversation> conversations, Lexicon lexicon) {
        this.analysis = analysis;
        this.lexicon = lexicon;
        lexicon.forgetAllBut(analysis);
        slots = analysis.slots().stream().collect(Collectors.groupingBy(Slot::scope));
        stored = conversations.isEmpty()
                ? Set.of()
                : analysis.memories().stream().map(Memory::scope).collect(Collectors.toCollection(TreeSet::new));
        long named = conversations.stream()
                .map(Conversation::scope)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        allOne = named == 1 && stored.equals(Set.of(Memory.DEFAULT_SCOPE));
    }

    /** Where only one side names a scope, and only one, the two belong together. */
    String of(Conversation conversation) {
        String named = conversation.scope();
        if (named == null || allOne) {
            return stored.size() == 1 ? stored.iterator().next() : Memory.DEFAULT_SCOPE;
        }
        if (stored.contains(named)) {
            return named;
        }
        return stored.stream()
                .filter(scope -> Keys.fold(scope).equals(Keys.fold(named)))
                .findFirst()
                .orElse(named);
    }

    SlotIndex indexFor(Conversation conversation) {
        return index(of(conversation));
    }

    SlotIndex index(String scope) {
        return indexes.computeIfAbsent(
                scope,
                unused -> new SlotIndex(
                        scope, lexicon.wordsOf(slots.getOrDefault(scope, List.of()), analysis), analysis));
    }
}
