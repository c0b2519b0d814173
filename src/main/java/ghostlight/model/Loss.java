package ghostlight.model;

import java.time.Instant;

/**
 * A memory that is gone from its store without anyone's approval.
 *
 * @param memory as it was last seen
 * @param noticed when an audit first missed it
 * @param whole false if it held a secret, which was not kept
 */
public record Loss(Memory memory, Instant noticed, boolean whole) {}
