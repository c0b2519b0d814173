package ghostlight.slots.notes.reading;

import ghostlight.language.Terms;
import ghostlight.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * A clause that gives a key a value.
 *
 * @param name the key as written, for people
 * @param label what the words before its colon add to the subject, as in "Tidepool: the port is 8080"
 * @param implied parts that it may match in another key, though it need not: "pnpm" implies a package manager
 * @param former the old value, where it is named
 * @param loose nothing says that the key has one value at a time, so only words of change can replace it
 * @param isKeyed it is written as {@code key: value}
 * @param namesItsSubject its key holds a proper name, and so means the same under any heading
 */
public record Statement(
        Span span,
        String name,
        Key key,
        Key label,
        Key implied,
        Value value,
        @Nullable Value former,
        Mode mode,
        boolean loose,
        boolean isKeyed,
        boolean namesItsSubject) {
    /** What the clause does with the value. */
    public enum Mode {
        STATES,
        CHANGES,
        ENDS
    }

    Statement(
            Span span,
            String name,
            Key key,
            Key label,
            Key implied,
            Value value,
            @Nullable Value former,
            Mode mode,
            boolean loose,
            boolean isKeyed) {
        this(span, name, key, label, implied, value, former, mode, loose, isKeyed, holdsProperName(name));
    }

    public boolean tellsOfChange() {
        return mode != Mode.STATES;
    }

    /** Its key names more than an attribute: "Reed's database", and not "the database". */
    public boolean isAboutOneSubject() {
        return namesItsSubject() || key.parts().stream().anyMatch(Key::isCondition);
    }

    private static boolean holdsProperName(String name) {
        return name.chars().anyMatch(Character::isUpperCase)
                && Terms.searchable(name).stream()
                        .anyMatch(term ->
                                Character.isUpperCase(name.charAt(term.span().start()))
                                        && Key.ofHeading(term.word()).isProperName());
    }
}
