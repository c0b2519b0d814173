package ghostlight.ui.queries;

import ghostlight.i18n.Messages;
import ghostlight.model.Query;
import ghostlight.ui.lists.Filter;

/** The parts of the list of queries that can be shown alone. */
public enum QueryFilter implements Filter<Exchange> {
    ALL("screen.queries.all"),
    STALE_ANSWERS("screen.queries.staleAnswers"),
    STALE_MENTIONS("screen.queries.staleMentions"),
    ABOUT_A_SLOT("screen.queries.aboutSlot");

    private final String key;

    QueryFilter(String key) {
        this.key = key;
    }

    @Override
    public String label() {
        return Messages.text(key);
    }

    @Override
    public boolean test(Exchange exchange) {
        return switch (this) {
            case ALL -> true;
            case STALE_ANSWERS -> exchange.query().answer() == Query.Answer.STALE;
            case STALE_MENTIONS -> exchange.oldValueCameUp();
            case ABOUT_A_SLOT -> exchange.slot() != null;
        };
    }
}
