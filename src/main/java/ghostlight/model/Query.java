package ghostlight.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A user's question or request, with the slot it needs and how it was answered. */
public record Query(
        String conversation,
        int turn,
        String text,
        @Nullable Instant time,
        @Nullable String slotId,
        View view,
        Answer answer,
        @Nullable Integer answerTurn,
        @Nullable Layer layer,
        List<Mention> mentions) {
    /** The time that a question is about. */
    public enum View {
        CURRENT,
        HISTORICAL,
        TRANSITION,
        NEUTRAL
    }

    /** Which value the answer gave. */
    public enum Answer {
        CURRENT,
        STALE,
        OTHER_SLOT,
        ABSENT,
        UNANSWERED
    }

    /** Where a wrong answer went wrong. */
    public enum Layer {
        BANK,
        RETRIEVAL,
        ANSWER
    }

    public Query {
        mentions = List.copyOf(mentions);
    }
}
