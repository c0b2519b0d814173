package ghostlight.model;

/** How a memory reaches the agent. */
public enum Standing {
    /** In every prompt. */
    LOADED,
    /** Recalled on demand, and read as true now. */
    STORED,
    /** A dated note: true on its day. */
    DIARY,
    /** A backup or archive: an expected copy, and no fresh evidence. */
    ARCHIVE,
    /** Off the recall path: in Ghostlight's history, or hidden by the host. */
    RETIRED;

    public boolean readAsCurrent() {
        return this == LOADED || this == STORED;
    }
}
