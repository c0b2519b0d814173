package ghostlight.slots.facts.tastes;

/** The sections of {@code tastes.txt}. */
enum TasteWord {
    LIKE,
    DISLIKE,
    /** Has come to like. */
    WARMED,
    /** Has stopped liking. */
    COOLED,
    /** Introduces the thing that lost out: "instead of". */
    RATHER_THAN,
    PRAISE,
    BLAME,
    /** Words for a kind of thing, which do not tell one taste from another. */
    GENRE,
    /** Ends the thing that is liked. */
    END
}
