package ghostlight.slots.facts.figures;

/** What speaks for or against two figures being an old and a new value of one thing. */
public enum FigureSign {
    /** The rules of {@link FigureJudge} take them for one thing. */
    RULES_AGREE,
    RULES_FIT,
    /** How much of what stands by one value the other memory has, for the side that does better. */
    ONE_NAMED,
    SHARED_RARE_WORDS,
    OTHER_UNIT,
    OTHER_NAME,
    /** Both are of "my loan", or of "the wedding". */
    SAME_POSSESSION,
    /** "My bookkeeping course" and "my first aid course". */
    OTHER_POSSESSION,
    /** One form of words, in which each has a word of its own by the value. */
    SAME_FORM_OTHER_WORD,
    OTHER_VALUES_DIFFER,
    NEAR_AMOUNT,
    SAME_PERIOD,
    /** A count that has gone up, as most do. */
    GROWN,
    /** Something that builds up, such as the books read or the months of a habit, and has grown. */
    BUILT_UP,
    /** The same, but smaller, with no word of change. */
    SHRUNK,
    CALENDAR,
    /** Two dates with no word of change. */
    TWO_DATES,
    OLDER_PAST,
    GOAL_AND_FACT,
    /** Neither has a speaker or a word of change, as with the entries of a log. */
    BOTH_IMPERSONAL,
    BOTH_FIRST_PERSON,
    A_FURTHER_ONE,
    TWO_OCCASIONS,
    /** The two memories share uncommon words, wherever these stand. */
    ONE_STORY,
}
