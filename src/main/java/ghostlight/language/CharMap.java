package ghostlight.language;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A hash table keyed by chars, which boxes nothing. Every character of every memory is looked up in several. */
final class CharMap<V> {
    private char[] keys = new char[2];
    private @Nullable Object[] values = new Object[2];
    private int size;

    @SuppressWarnings("unchecked") // Only values of V are stored.
    @Nullable
    V get(char key) {
        return (V) values[placeOf(key)];
    }

    V computeIfAbsent(char key, Supplier<V> fresh) {
        V value = get(key);
        if (value == null) {
            if (2 * ++size > keys.length) {
                grow();
            }
            value = fresh.get();
            put(key, value);
        }
        return value;
    }

    private int placeOf(char key) {
        int place = key & (keys.length - 1);
        while (keys[place] != key && values[place] != null) {
            place = (place + 1) & (keys.length - 1);
        }
        return place;
    }

    private void put(char key, Object value) {
        int place = placeOf(key);
        keys[place] = key;
        values[place] = value;
    }

    private void grow() {
        char[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new char[4 * oldKeys.length];
        values = new Object[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            Object value = oldValues[i];
            if (value != null) {
                put(oldKeys[i], value);
            }
        }
    }
}
