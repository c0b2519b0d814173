package ghostlight.slots.notes.reading;

/** What a word does in a key or a heading. The words are in {@code key-words.txt}. */
public enum KeyWord {
    /** Adds nothing: "current model" is "model". */
    FILLER,
    /** A field of a form, which recurs with every subject: "Why", "Root cause". */
    LABEL,
    /** Measured again and again, so that its values are a series. */
    READING,
    /** Has many values at once. */
    MANY,
    /** In a heading, it names no subject. */
    GENERIC,
    /** An everyday noun, which is no name even with a capital. */
    COMMON,
    /** Its value may be a secret. */
    SECRET,
    /** Marks a heading as the title of a memory file. */
    TITLE
}
