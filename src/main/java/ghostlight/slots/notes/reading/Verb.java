package ghostlight.slots.notes.reading;

/** How a verb ties a subject to a value. The words are in {@code verbs.txt}. */
enum Verb {
    IS,
    USES,
    HOSTED,
    LISTENS,
    /** Gives a value only where that is a counted attribute or an address: "has 4 replicas", "lives at /srv". */
    HOLDS,
    /** This and the next two await a "to": "changed the port from A to B". */
    CHANGED,
    SWITCHED,
    MOVED,
    /** This and the next two have the new value directly after them. */
    BECAME,
    SWITCHED_TO,
    MOVED_TO,
    REPLACES,
    REPLACED_BY,
    STOPS,
    /** Ends a use, if "any more" or 了 follows. */
    DENIES,
    NONE;

    boolean changes() {
        return compareTo(CHANGED) >= 0;
    }

    boolean awaitsTo() {
        return this == CHANGED || this == SWITCHED || this == MOVED;
    }
}
