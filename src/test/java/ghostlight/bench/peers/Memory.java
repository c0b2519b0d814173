package ghostlight.bench.peers;

import java.time.Instant;

/** A memory as Ghostlight split and dated it, for a peer that cannot read the store itself. */
record Memory(Lines lines, String text, Instant time) {}
