package ghostlight.ui.queries;

import ghostlight.i18n.Messages;
import ghostlight.model.Query;
import ghostlight.ui.lists.Filter;

/** The parts of the list of queries that can be shown alone. */
public enum QueryFilter implements Filter<Exchange> {
    ALL("screen.queries.all"),
    ABOUT_A_SLOT("screen.queries.aboutSlot"),
    STALE_MENTIONS("screen.queries.staleMentions"),
    STALE_ANSWERS("screen.queries.staleAnswers"),
    RIGHT_ANSWERS("screen.queries.rightAnswers"),
    OTHER_SLOT("screen.answer.otherSlot"),
    ABSENT("screen.answer.absent"),
    UNANSWERED("screen.answer.unanswered"),
    BANK("screen.queries.bank"),
    RETRIEVAL("screen.queries.retrieval"),
    ANSWER("screen.queries.answer"),
    LAYER_UNKNOWN("screen.queries.layerUnknown");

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
        Query query = exchange.query();
        return switch (this) {
            case ALL -> true;
            case ABOUT_A_SLOT -> exchange.slot() != null;
            case STALE_MENTIONS -> exchange.oldValueCameUp();
            case STALE_ANSWERS -> exchange.answered(Query.Answer.STALE);
            case RIGHT_ANSWERS -> exchange.answered(Query.Answer.CURRENT);
            case OTHER_SLOT -> exchange.answered(Query.Answer.OTHER_SLOT);
            case ABSENT -> exchange.answered(Query.Answer.ABSENT);
            case UNANSWERED -> exchange.answered(Query.Answer.UNANSWERED);
            case BANK -> query.layer() == Query.Layer.BANK;
            case RETRIEVAL -> query.layer() == Query.Layer.RETRIEVAL;
            case ANSWER -> query.layer() == Query.Layer.ANSWER;
            case LAYER_UNKNOWN -> exchange.wrongForNoKnownReason();
        };
    }
}
