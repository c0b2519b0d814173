package ghostlight.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A change to one memory.
 *
 * @param target the memory as it was reviewed; the edit applies only while its text is unchanged
 * @param newText its new text, or null to retire it
 * @param newValue the new value, for a store that declares values; a retirement keeps it in case a person rewrites instead
 * @param asOf the date of the evidence for the new value; null keeps the memory's own date
 * @param replacedBy the id of the memory that shows the new value, so that the history keeps the chain whole
 */
public record Edit(
        Memory target,
        @Nullable String newText,
        @Nullable String newValue,
        @Nullable Instant asOf,
        @Nullable String replacedBy) {
    public static Edit retire(Memory target, @Nullable String replacedBy) {
        return new Edit(target, null, null, null, replacedBy);
    }

    public static Edit rewrite(Memory target, String newText) {
        return new Edit(target, newText, null, null, null);
    }

    public boolean retires() {
        return newText == null;
    }

    /** This edit in a person's own words. Blank words retire the memory. */
    public Edit withText(String text) {
        if (text.isBlank()) {
            return retire(target, replacedBy);
        }
        String words = text.strip();
        if (newValue != null && Keys.fold(words).contains(Keys.fold(newValue))) {
            return new Edit(target, words, newValue, asOf, replacedBy);
        }
        // The evidence's date belongs to its value alone, and a declared value must not outlive its words.
        String declared = target.declared().value();
        boolean valueGone = declared != null && !Keys.fold(words).contains(Keys.fold(declared));
        return new Edit(target, words, valueGone ? words : null, null, replacedBy);
    }
}
