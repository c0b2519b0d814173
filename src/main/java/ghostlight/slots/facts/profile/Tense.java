package ghostlight.slots.facts.profile;

/** What a statement says about its value's place in time. */
enum Tense {
    /** "Lives in". */
    HOLDS,
    /** "Now lives in": a change, worded so that another value could take this one's place. */
    NOW,
    /** "Moved to". */
    BECOMES,
    /** "No longer lives in", "left". */
    ENDS,
    /** "Used to live in". */
    WAS;

    boolean ended() {
        return this == ENDS || this == WAS;
    }
}
