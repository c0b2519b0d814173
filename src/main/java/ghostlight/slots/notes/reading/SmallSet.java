package ghostlight.slots.notes.reading;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A few words in their order, in a tenth of the room of a linked set. A large store holds several for each memory. */
final class SmallSet extends AbstractSet<String> {
    private static final int LARGEST = 32;

    private final String[] words;

    private SmallSet(String[] words) {
        this.words = words;
    }

    /** Unmodifiable, and in the same order. */
    static Set<String> copyOf(Set<String> words) {
        return words.size() > LARGEST
                ? Collections.unmodifiableSet(new LinkedHashSet<>(words))
                : new SmallSet(words.toArray(new String[0]));
    }

    @Override
    public boolean contains(@Nullable Object wanted) {
        int hash = wanted == null ? 0 : wanted.hashCode();
        for (String word : words) {
            if (word.hashCode() == hash && word.equals(wanted)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Iterator<String> iterator() {
        return Arrays.asList(words).iterator();
    }

    @Override
    public int size() {
        return words.length;
    }
}
