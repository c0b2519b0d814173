package ghostlight.lab;

import ghostlight.model.Message;

/**
 * A query from a transcript, as a replay shows it. Secrets are masked.
 *
 * @param answerThen what the agent said at the time
 * @param reconstructed the transcript does not say what was recalled, so a search of the store stands in for it
 */
public record ReplayedQuery(
        String conversation,
        int turn,
        String question,
        String slot,
        String answerThen,
        Fixes fixes,
        boolean reconstructed) {
    /** Which fixes the second context has. */
    public enum Fixes {
        APPROVED,
        /** No fix that bears on it had been approved or applied. */
        SUGGESTED,
        NONE
    }

    /** The name of one of its four contexts. */
    public Message labelOf(Condition context) {
        if (context != Condition.FIXED) {
            return context.label();
        }
        return switch (fixes) {
            case APPROVED -> Message.of("lab.fixes.approved");
            case SUGGESTED -> Message.of("lab.fixes.suggested");
            case NONE -> Message.of("lab.fixes.none");
        };
    }
}
