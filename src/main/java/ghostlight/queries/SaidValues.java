package ghostlight.queries;

import ghostlight.model.Conversation;
import java.util.List;

/** Finds the values that users and tools gave to slots, in the latest turns. */
final class SaidValues {
    static final int LATEST_TURNS = 2_000;

    /** A tool reports what was so at the time, and its results are long. */
    private static final int LATEST_TOOL_TURNS = 300;

    private SaidValues() {}

    /** Oldest first. */
    static List<SaidValue> find(List<Conversation> conversations, Scopes scopes, SaidValue.Source source) {
        int turns = source == SaidValue.Source.USER ? LATEST_TURNS : LATEST_TOOL_TURNS;
        return latest(Exchange.oldestFirst(conversations, 0), turns).stream()
                .flatMap(exchange -> in(exchange, scopes.indexFor(exchange.conversation()), source).stream())
                .toList();
    }

    static List<SaidValue> in(Exchange exchange, SlotIndex index, SaidValue.Source source) {
        return source == SaidValue.Source.USER
                ? new UserStatements(exchange, index).saidValues()
                : new ToolReadings(exchange, index).saidValues();
    }

    private static List<Exchange> latest(List<Exchange> exchanges, int count) {
        return exchanges.subList(Math.max(0, exchanges.size() - count), exchanges.size());
    }
}
