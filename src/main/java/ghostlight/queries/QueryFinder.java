package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import ghostlight.model.Memory;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import ghostlight.model.Turn;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the recent queries of some conversations, and examines each against the store. */
public final class QueryFinder {
    private QueryFinder() {}

    /**
     * The queries, oldest first. Those without a time come before the rest, in the order given.
     *
     * @param recent how many of the latest to examine; 0 means all
     * @param window how many turns before a query are searched for mentions
     */
    public static List<Query> find(Analysis analysis, List<Conversation> conversations, int recent, int window) {
        Map<String, List<Slot>> slots = analysis.slots().stream().collect(Collectors.groupingBy(Slot::scope));
        Function<Conversation, String> scopeOf = scopes(analysis, conversations);
        Map<String, Examiner> examiners = new HashMap<>();
        List<Exchange> exchanges = oldestFirst(conversations, window);
        Deque<Query> queries = new ArrayDeque<>();
        for (int i = exchanges.size() - 1; i >= 0 && (recent == 0 || queries.size() < recent); i--) {
            Exchange exchange = exchanges.get(i);
            Asking asking = Asking.of(exchange.turn().text());
            if (asking.isQuery()) {
                Examiner examiner = examiners.computeIfAbsent(
                        scopeOf.apply(exchange.conversation()),
                        scope -> new Examiner(analysis, scope, slots.getOrDefault(scope, List.of())));
                queries.addFirst(examiner.examine(exchange, asking));
            }
        }
        return List.copyOf(queries);
    }

    private static List<Exchange> oldestFirst(List<Conversation> conversations, int window) {
        List<Exchange> exchanges = new ArrayList<>();
        for (Conversation conversation : conversations) {
            for (int position = 0; position < conversation.turns().size(); position++) {
                if (conversation.turns().get(position).speaker() == Turn.Speaker.USER) {
                    exchanges.add(new Exchange(conversation, position, window));
                }
            }
        }
        exchanges.sort(Comparator.comparing(exchange -> Objects.requireNonNullElse(exchange.time(), Instant.MIN)));
        return exchanges;
    }

    /** Where only one side names a scope, and only one, the two belong together. */
    private static Function<Conversation, String> scopes(Analysis analysis, List<Conversation> conversations) {
        Set<String> stored = analysis.memories().stream().map(Memory::scope).collect(Collectors.toSet());
        long named = conversations.stream()
                .map(Conversation::scope)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        String usual = stored.size() == 1 ? stored.iterator().next() : Memory.DEFAULT_SCOPE;
        boolean allOneScope = named == 1 && stored.equals(Set.of(Memory.DEFAULT_SCOPE));
        return conversation -> allOneScope ? usual : Objects.requireNonNullElse(conversation.scope(), usual);
    }
}
