package ghostlight.model;

import org.jspecify.annotations.Nullable;

/**
 * An occurrence of a slot's value before a query, in what was recalled for it, or in its answer.
 *
 * @param span its place in the turn's text, or null if it was recalled
 * @param memoryId the recalled memory that holds it, where that is known
 * @param stale the value had been replaced by the time of the query
 * @param distance turns before the query; 0 in the query or what was recalled for it, below 0 in the answer
 */
public record Mention(
        String conversation,
        int turn,
        String value,
        @Nullable Span span,
        @Nullable String memoryId,
        boolean stale,
        boolean markedAsHistory,
        int distance) {
    public boolean recalled() {
        return span == null;
    }
}
