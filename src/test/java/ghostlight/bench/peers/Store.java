package ghostlight.bench.peers;

import java.nio.file.Path;
import java.time.Instant;

/** A Markdown folder or a ledger, and the time to judge it from. */
record Store(Path path, Instant now, Labels labels) {
    /** The peers take the time from the system's clock, so their dates move by as much as keeps each age. */
    Instant asOldToday(Instant time) {
        return Instant.now().minusSeconds(now.getEpochSecond() - time.getEpochSecond());
    }
}
