package ghostlight.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One value's stay in a slot. A value that returns has a period for each stay.
 *
 * @param from when it began, if anything dates it
 * @param until when it was replaced, if it was and anything dates that
 * @param claims those that state it, never empty
 * @param replaced a later value supersedes it
 * @param ghost it is replaced, and still stands where the agent reads it as current
 */
public record Period(
        String value,
        @Nullable Instant from,
        @Nullable Instant until,
        List<Claim> claims,
        boolean replaced,
        boolean ghost) {
    public Period {
        claims = List.copyOf(claims);
    }

    /** The value was ended, with nothing in its place. */
    public boolean ended() {
        return claims.get(0).ended();
    }
}
