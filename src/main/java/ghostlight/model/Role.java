package ghostlight.model;

/** What a memory is, once its slots are known. */
public enum Role {
    CURRENT,
    SUPERSEDED,
    /** Tells of a change: it names the old value beside the new one. */
    TRANSITION,
    /** A diary entry. */
    HISTORY
}
