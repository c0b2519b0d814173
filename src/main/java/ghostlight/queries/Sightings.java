package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import java.util.List;

/** Finds the values that users and tools gave to slots, in the latest turns. */
public final class Sightings {
    static final int LATEST_TURNS = 2_000;

    /** A tool reports what was so at the time, and its results are long. */
    private static final int LATEST_TOOL_TURNS = 300;

    private Sightings() {}

    /** Oldest first. */
    public static List<Sighting> find(Analysis analysis, List<Conversation> conversations, Sighting.Source source) {
        if (conversations.isEmpty()) {
            return List.of();
        }
        Scopes scopes = new Scopes(analysis, conversations);
        int turns = source == Sighting.Source.USER ? LATEST_TURNS : LATEST_TOOL_TURNS;
        return latest(Exchange.oldestFirst(conversations, 0), turns).stream()
                .flatMap(exchange -> in(exchange, scopes.indexFor(exchange.conversation()), source).stream())
                .toList();
    }

    static List<Sighting> in(Exchange exchange, SlotIndex index, Sighting.Source source) {
        return source == Sighting.Source.USER
                ? new UserStatements(exchange, index).sightings()
                : new ToolReadings(exchange, index).sightings();
    }

    private static List<Exchange> latest(List<Exchange> exchanges, int count) {
        return exchanges.subList(Math.max(0, exchanges.size() - count), exchanges.size());
    }
}
