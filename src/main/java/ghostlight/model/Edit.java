package ghostlight.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A change to one memory.
 *
 * @param target the memory as it was reviewed, and the edit applies only while its text is unchanged; for an addition, a
 *     draft whose scope, file, subject trail, time and declarations say where and how to add it
 * @param newText its text afterwards; null if it is retired
 * @param newValue the new value, for a store that declares values; a retirement keeps it in case a person rewrites instead
 * @param asOf the date of the evidence for the new value; null keeps the memory's own date
 * @param replacedBy the id of the memory that shows the new value, so that the history keeps the chain whole
 */
public record Edit(
        Action action,
        Memory target,
        @Nullable String newText,
        @Nullable String newValue,
        @Nullable Instant asOf,
        @Nullable String replacedBy) {
    public enum Action {
        REWRITE,
        RETIRE,
        ADD,
        /** Puts a memory that the host itself retired back on the recall path. */
        REINSTATE
    }

    /** A rewrite or, with no new text, a retirement. */
    public Edit(
            Memory target,
            @Nullable String newText,
            @Nullable String newValue,
            @Nullable Instant asOf,
            @Nullable String replacedBy) {
        this(newText == null ? Action.RETIRE : Action.REWRITE, target, newText, newValue, asOf, replacedBy);
    }

    public static Edit retire(Memory target, @Nullable String replacedBy) {
        return new Edit(target, null, null, null, replacedBy);
    }

    public static Edit rewrite(Memory target, String newText) {
        return new Edit(target, newText, null, null, null);
    }

    public static Edit add(Memory draft) {
        return new Edit(Action.ADD, draft, draft.text(), null, null, null);
    }

    public static Edit reinstate(Memory target) {
        return new Edit(Action.REINSTATE, target, target.text(), null, null, null);
    }

    public boolean retires() {
        return action == Action.RETIRE;
    }

    /** What the agent could read before the edit: nothing, if it adds or reinstates a memory. */
    public @Nullable String oldText() {
        return action == Action.ADD || action == Action.REINSTATE ? null : target.text();
    }

    /** This edit in a person's own words. Blank words retire a memory that stands, and change no other edit. */
    public Edit withText(String text) {
        String words = text.strip();
        if (oldText() == null) {
            return words.isEmpty() ? this : new Edit(action, target, words, null, null, null);
        }
        if (words.isEmpty()) {
            return retire(target, replacedBy);
        }
        if (newValue != null && Keys.fold(words).contains(Keys.fold(newValue))) {
            return new Edit(target, words, newValue, asOf, replacedBy);
        }
        // The evidence's date belongs to its value alone, and a declared value must not outlive its words.
        String declared = target.declared().value();
        boolean valueGone = declared != null && !Keys.fold(words).contains(Keys.fold(declared));
        return new Edit(target, words, valueGone ? words : null, null, replacedBy);
    }
}
