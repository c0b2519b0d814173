package ghostlight.slots.facts.prose;

/**
 * A word, a number, a Chinese character or a punctuation mark.
 *
 * @param word in lower case, with contractions spelt out
 */
public record Token(String word, Kind kind, int start, int end, boolean capital) {
    /** What a token is made of. */
    public enum Kind {
        WORD,
        NUMBER,
        HAN,
        /** An email address, URL, path or piece of inline code. */
        ADDRESS,
        MARK
    }
}
