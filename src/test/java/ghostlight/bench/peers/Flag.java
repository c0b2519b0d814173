package ghostlight.bench.peers;

import java.util.List;

/** One finding of any auditor. */
record Flag(Kind kind, List<Lines> about) {
    enum Kind {
        STALE,
        /** One of the memories is stale, and the auditor does not say which. */
        ONE_IS_STALE,
        OTHER
    }
}
