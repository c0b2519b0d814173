package ghostlight.slots.semantic;

/** What speaks for or against two values being an old and a new value of one thing. Each is from 0 to 1. */
enum ValueSign {
    /** The odds that the word rules give the pair, whether or not they would weigh it. */
    ODDS_BY_WORDS,
    /** The word rules link the two. Such pairs only teach the fit, which must know that the rest are the harder ones. */
    LINKED_BY_WORDS,
    /** By the word rules, the newer value replaces another. */
    NEWS_SPENT,
    LIKE_SENTENCE,
    /** How near the newer value lies to its best other candidate. In a log of one project, all lie near. */
    RIVAL,
    /** Alike but for the word closest to each value, as the budgets for lunch and for dinner are. */
    ONE_WORD_APART,
    NAME,
    REVISED,
    NEWER_PAST,
    EPISODE,
    /** The newer sentence implies the older statement, once the new value is put into it. */
    FITS_OLDER,
    /** And the other way round. */
    FITS_NEWER,
    /** They disagree even when their values are made equal, so they are about different things. */
    STILL_DISAGREES
}
