package ghostlight.model;

import org.jspecify.annotations.Nullable;

/**
 * A relation that the product asserts between two claims.
 *
 * @param confidence the chance that the link is right, from 0 to 1
 * @param reason why it was made, in words that a user can check; for claims that coexist, their condition
 * @param rewording the whole text that the older memory should have instead, where its maker knows better than a swap of
 *     values; empty to retire it
 */
public record Link(
        Claim newer,
        Claim older,
        Relation relation,
        Origin origin,
        double confidence,
        Message reason,
        @Nullable String rewording) {
    public static Link inferred(Claim newer, Claim older, Relation relation, double confidence, Message reason) {
        return new Link(newer, older, relation, Origin.INFERRED, confidence, reason, null);
    }

    public Link withRewording(@Nullable String text) {
        return new Link(newer, older, relation, origin, confidence, reason, text);
    }
}
