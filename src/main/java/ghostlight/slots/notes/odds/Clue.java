package ghostlight.slots.notes.odds;

/** Something about a lead that makes it likelier to be right, or less likely. The fitted weights are kept under these names. */
public enum Clue {
    // The words that the two lines share.
    SHARED_WORDS(1),
    SHARED_NAME(1),
    SHARED_MATTER(1),
    SHARED_NEAR_NEWS(1),
    NEWS_EXPLAINED(1),
    SHARED_PHRASE(1),
    ONE_WORD(-1),
    /** No other standing line has one of the shared words. */
    EXCLUSIVE_WORD(1),
    COMMON_WORDS(-1),
    /** The news has words that belong to other standing lines. */
    FOREIGN_WORDS(-1),
    SAME_TICKET(1),
    SHARED_PROPER_NAME(1),
    SIBLING(-1),
    /** Each opens with a subject of its own, and goes on in the same word: "skip hire", "van hire". */
    OTHER_SUBJECT(-1),
    /** The news has every word of a long name. */
    WHOLE_NAME(1),

    // Where and when they were written.
    CROWDED_STORE(-1),
    /** In place of the last, where more than shared words ties the two lines. */
    TIED(1),
    LONG_LINE(-1),
    LONG_NEWS(-1),
    UNDATED_NEWS(-1),
    DATED_LINE(0),
    COMMITTED_AFTER_NEWS(-1),
    SAME_FILE(0),
    SUMMARY(0),

    // An open item.
    MARKED_OPEN(1),
    STATUS_FIELD(1),
    ONLY_LISTED(-1),
    ONLY_LACKING(-1),
    OWN_BODY(1),
    BODY_STILL_OPEN(-1),

    // What closes it.
    CARRIED_OUT(1),
    SOLVED(1),
    ACHIEVED(1),
    TICKED(1),
    GIVEN_UP(1),
    HAPPENED(1),
    /** The news is little but the item again, as finished. */
    RESTATED(1),
    CLOSED_NEAR(1),
    CLOSED_ELSEWHERE(-1),
    SHARED_AWAITED(1),
    /** The news is of the same subject, but not of what the item waits for. */
    OTHER_ASPECT(-1),
    ECHO(-1),
    MERE_EFFORT(-1),
    NEGATED(-1),
    PART_OF_WHOLE(-1),
    LOOKS_AHEAD(-1),

    // Two values.
    NAMES_OLD_VALUE(1),
    NAMES_OTHER_VALUE(-1),
    REPEATS_OLD_VALUE(0),
    SAME_UNIT(1),
    SAME_NOUN(1),
    OTHER_NOUN(-1),
    SAME_WORD_BEFORE(1),
    CHANGE_IN_CLAUSE(1),
    CHANGE_IN_LINE(1),
    TARGET_OF_CHANGE(1),
    OTHER_KEY(-1),
    KNOWN_ATTRIBUTE(1),
    CALLED_CURRENT(1),
    HIGHER_VERSION(1),
    BARE_NUMBERS(-1),
    FAR_APART(-1),
    TIMES(0),
    PRODUCTS(0),
    NAMES(0),
    MANY_VALUES(-1),
    SERIES(-1),
    TELLS_OF_THE_PAST(-1),

    // A thing that is gone.
    IDENTIFIER(1),
    PROPER_NAME(1),
    GUESSED_NAME(-1),
    VAGUE_VERB(-1),
    HAS_SUCCESSOR(1),
    SAID_AGAIN(1),
    USED_SINCE(-1),
    MOSTLY_USED_SINCE(-1),
    GONE_ELSEWHERE(-1),
    NAMED_FIRST(1),
    UNDER_THE_THING(0),

    // A date that has passed.
    AHEAD_WHEN_WRITTEN(1),
    BEHIND_WHEN_WRITTEN(-1),
    DATES_THE_LINE(-1),
    PLANNED(1),
    LIMIT(1),
    STRETCH(1),
    APPOINTMENT(1),
    UNDER_PLANS(1),
    UNFINISHED(1),
    ON_A_DAY(1),
    DATES_AN_EVENT(-1),
    OPENS_LINE(0),
    WHOLE_MONTH(-1),
    MAY_BE_NEXT_YEAR(-1),
    HEADING(0),
    RELATIVE_AHEAD(1),
    RELATIVE_PERIOD(1),
    RELATIVE_TODAY(0),
    UNANCHORED(0),
    HEDGED(-1),
    UNDER_LAPSED_HEADING(0);

    private final int leaning;

    Clue(int leaning) {
        this.leaning = leaning;
    }

    /** 1 if it can only speak for a lead, -1 if only against, else 0. The fit obeys this, so that few examples cannot teach nonsense. */
    public int leaning() {
        return leaning;
    }
}
