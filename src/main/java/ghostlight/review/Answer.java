package ghostlight.review;

import ghostlight.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * A reader's verdict on one memory, once it has been checked. It holds no secret.
 *
 * @param stale the words in the memory that no longer hold
 * @param change what replaced them; null if a date has passed
 * @param passed the last day on which they held, as an ISO date; null if something replaced them
 */
record Answer(
        int formatVersion,
        Citation memory,
        Span stale,
        @Nullable Change change,
        @Nullable String passed) {
    /** A memory can be stale in several places. A later answer about the same place replaces the earlier one. */
    String name() {
        return memory.id() + "/" + stale.start();
    }

    /**
     * What replaced a memory.
     *
     * @param quote the words in the evidence that show it
     * @param wording the memory's new text, with its secrets still masked; empty retires it, null only takes out the stale clause
     * @param rewordedContent the {@link Citation#content} that the memory will have once it is reworded
     */
    record Change(
            Citation evidence,
            Span quote,
            String about,
            String value,
            @Nullable String wording,
            String rewordedContent) {}
}
