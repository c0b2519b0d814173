package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import ghostlight.model.Query;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Examines conversations against one analysis of a store. Its slots are indexed once, and only if there is something to look up. */
public final class Examination {
    private final Analysis analysis;
    private final List<Conversation> conversations;
    private final Scopes scopes;

    /** @param lexicon keep one for many audits of a store */
    public Examination(Analysis analysis, List<Conversation> conversations, Lexicon lexicon) {
        this.analysis = analysis;
        this.conversations = conversations;
        scopes = new Scopes(analysis, conversations, lexicon);
    }

    /**
     * The queries, oldest first. Those without a time come before the rest, in the order given.
     *
     * @param recent how many of the latest to examine; 0 means all
     * @param window how many turns before a query are searched for mentions
     */
    public List<Query> queries(int recent, int window) {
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

    public RecallChecks recalls() {
        return RecallChecks.of(analysis, conversations, scopes);
    }

    /** What users and tools said of slots in the latest turns; oldest first for each source. */
    public List<SaidValue> saidValues() {
        return Stream.of(SaidValue.Source.values())
                .flatMap(source -> SaidValues.find(conversations, scopes, source).stream())
                .toList();
    }
}
