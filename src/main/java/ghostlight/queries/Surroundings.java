package ghostlight.queries;

import ghostlight.model.Conversation;
import ghostlight.model.Recall;
import ghostlight.model.Turn;
import java.util.List;

/** What the agent had before it when a query came, and what it answered. */
public record Surroundings(List<Turn> before, List<Recall> recalls, String answer) {
    /** {@code window} is how many of the earlier turns to give. */
    public static Surroundings of(Conversation conversation, int turn, int window) {
        Exchange exchange = new Exchange(conversation, turn - 1, window);
        return new Surroundings(exchange.before(), exchange.recalls(), exchange.answerText());
    }
}
