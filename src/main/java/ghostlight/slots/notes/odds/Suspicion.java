package ghostlight.slots.notes.odds;

/** The ways of going stale that are judged by their odds. */
public enum Suspicion {
    /** An open item has been closed. */
    CLOSED,
    /** A value has been changed. */
    REVISED,
    /** A thing is gone. */
    REMOVED,
    /** A date has passed. */
    LAPSED
}
