package ghostlight.slots.semantic.values;

/** What speaks for or against two values being an old and a new value of one thing. Each is from 0 to 1. */
public enum ValueSign {
    LIKE_TOPIC,
    LIKE_SENTENCE,
    LIKE_MEMORY,
    /** The words next to the values, such as "members" and "people". */
    LIKE_LABEL,
    /** The word rules take them for one thing. */
    WORDS_AGREE,
    SHARED_SUBJECT,
    /** Each sentence has words that few memories but the other have. */
    SHARED_RARE_WORDS,
    SHARED_COMPOUND,
    SAME_UNIT,
    OTHER_UNIT,
    /** Each narrows a noun in a way of its own, or names something that the other does not. */
    OTHER_MODIFIER,
    OTHER_NAME,
    /** Alike but for the word closest to each value, as the budgets for lunch and for dinner are. */
    ONE_WORD_APART,
    NAMES_FORMER,
    NEAR_AMOUNT,
    SAME_PERIOD,
    REVISED,
    BOTH_STANDING,
    NEWER_PAST,
    OLDER_PAST,
    EPISODE,
    TALLY,
    /** A running total has gone up. */
    GROWN,
    GOAL_AND_FACT,
    /** Both sentences are about the speaker or what is theirs. */
    BOTH_OWN,
    /** Other values of the two sentences differ too, as in two sums of one kind. */
    OTHER_VALUES_DIFFER,
    CALENDAR,
    /** With no word of change, another date is mostly another event. */
    TWO_DATES,
    NAME,
    /** The newer sentence implies the older statement, once the new value is put into it. */
    FITS_OLDER,
    /** And the other way round. */
    FITS_NEWER,
    /** They disagree even when their values are made equal, so they are about different things. */
    STILL_DISAGREES;

    public boolean needsEntailment() {
        return compareTo(FITS_OLDER) >= 0;
    }
}
