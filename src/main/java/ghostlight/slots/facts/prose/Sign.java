package ghostlight.slots.facts.prose;

/** A class of words and phrases. Each is a section of {@code signs.txt}. */
public enum Sign {
    ADVERB,
    AUXILIARY,
    /** Function words, which name no topic. */
    STOP,
    /** Words so general that sharing one says nothing. */
    LIGHT,
    /** Verbs that open a sentence with no subject, and so look like a name. */
    OPENING_VERB,
    ARTICLE,
    /** Marks and words that end a clause. */
    BREAK,
    /** Words after which a verb shares an earlier subject. */
    JOINER,
    /** Words that end a Chinese value. */
    VALUE_END,
    SELF,
    OWN,
    THIRD,
    THEIR,
    /** Someone of whom a person has one, or few. */
    KIN,
    /** Someone of whom a person has many. */
    ACQUAINTANCE,
    /** How Chinese names start: a common surname, or 小, 老 or 阿. */
    SURNAME,
    NEGATION,
    CEASED,
    FORMERLY,
    NOW,
    /** Makes all that follows in its clause a supposition, whoever the subject. */
    SUPPOSING,
    /** Plans, wishes, doubts and hearsay. */
    UNREAL,
    TEMPORARY,
    CONDITION,
    TIME,
    /** Ties a statement to one day or one occasion. */
    DAY,
    MONTH,
    WEEKDAY,
    QUESTION,
    /** A verb that sets an assistant a task, where it opens a clause. */
    ORDER,
    /** How an assistant advises: "you could", "I would suggest", "here are". */
    ADVICE,
    /** Adjectives that judge a thing and do not identify it. */
    OPINION
}
