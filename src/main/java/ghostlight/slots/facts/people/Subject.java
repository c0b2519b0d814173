package ghostlight.slots.facts.people;

/**
 * Whom a statement is about, as far as its own words tell.
 *
 * @param name as written; empty unless the kind is {@link Kind#NAMED}
 * @param relative such as "sister", where the statement is about that person's relative; otherwise empty
 */
public record Subject(Kind kind, String name, String relative) {
    public static final Subject SELF = new Subject(Kind.SELF, "", "");
    public static final Subject UNSAID = new Subject(Kind.UNSAID, "", "");

    /** How the words point at a person. */
    public enum Kind {
        /** "I", "you" or "the user". */
        SELF,
        NAMED,
        /** No subject, or a pronoun: a heading or the file has to tell. */
        UNSAID
    }

    static Subject named(String name) {
        return new Subject(Kind.NAMED, name, "");
    }

    Subject relative(String word) {
        return new Subject(kind, name, word);
    }
}
