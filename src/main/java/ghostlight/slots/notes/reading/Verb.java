package ghostlight.slots.notes.reading;

/** How a verb ties a subject to a value. The words are in {@code verbs.txt}. */
enum Verb {
    IS,
    USES,
    HOSTED,
    LISTENS,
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
    NONE;

    boolean changes() {
        return compareTo(CHANGED) >= 0;
    }

    boolean awaitsTo() {
        return this == CHANGED || this == SWITCHED || this == MOVED;
    }
}
