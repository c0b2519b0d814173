package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import ghostlight.model.Query;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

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
        if (conversations.isEmpty()) {
            return List.of();
        }
        Scopes scopes = new Scopes(analysis, conversations);
        List<Exchange> exchanges = Exchange.oldestFirst(conversations, window);
        Deque<Query> queries = new ArrayDeque<>();
        for (int i = exchanges.size() - 1; i >= 0 && (recent == 0 || queries.size() < recent); i--) {
            Exchange exchange = exchanges.get(i);
            Asking asking = Asking.of(exchange.turn().text());
            if (asking.isQuery()) {
                queries.addFirst(
                        new Examiner(analysis, scopes.indexFor(exchange.conversation())).examine(exchange, asking));
            }
        }
        return List.copyOf(queries);
    }
}
