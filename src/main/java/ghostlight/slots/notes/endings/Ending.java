package ghostlight.slots.notes.endings;

import ghostlight.slots.notes.evidence.Lengths;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Passage;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A thing that a line says is gone.
 *
 * @param where words that limit it, as in "deleted from the laptop"
 * @param replacement what took its place, if the line says
 * @param guessed the name only stands near the word of removal
 */
record Ending(
        Entry entry,
        Passage phrase,
        String name,
        Set<String> where,
        @Nullable String replacement,
        boolean guessed) {

    /** The line was written with the news itself: in its section or its topic, and not before it. */
    boolean isWrittenWith(Entry line) {
        boolean together = line.sharesTopicWith(entry) || (line.sharesFileWith(entry) && !line.isStanding());
        return line.isBeside(entry) || (together && Objects.equals(line.time(), entry.time()));
    }

    /** Written as no ordinary word is. */
    boolean isIdentifier() {
        return isSpelledAsIdentifier() || entry.wording().text().contains("`" + name);
    }

    /** A line that names the thing again, or runs on, may tell of one copy or one use of it. */
    boolean isAllItsLineSays() {
        String text = entry.wording().text();
        return Lengths.isBrief(entry) && !name.contains(" ") && text.indexOf(name) == text.lastIndexOf(name);
    }

    boolean isSpelledAsIdentifier() {
        return name.length() > "v2".length()
                && name.chars().skip(1).anyMatch(c -> Character.isDigit(c) || "._-/".indexOf(c) >= 0);
    }

    /** In "Electrician cancelled", the capital only opens the sentence. */
    boolean isCommonNoun(String mention) {
        return !isIdentifier() && Character.isUpperCase(name.charAt(0)) && Character.isLowerCase(mention.charAt(0));
    }

    /** A capital at the start of a sentence counts only if the line that mentions it has one too. */
    boolean isProperName(String mention) {
        return Character.isUpperCase(name.charAt(0)) && Character.isUpperCase(mention.charAt(0));
    }
}
