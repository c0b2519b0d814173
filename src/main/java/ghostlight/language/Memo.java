package ghostlight.language;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers what a pure function made of each text, and forgets it all when full. Thread-safe. */
public final class Memo<V> {
    private final Map<String, V> known = new ConcurrentHashMap<>();
    private final int capacity;
    private final Function<String, V> function;

    public Memo(int capacity, Function<String, V> function) {
        this.capacity = capacity;
        this.function = function;
    }

    public V of(String text) {
        V value = known.get(text);
        if (value == null) {
            value = function.apply(text);
            if (known.size() >= capacity) {
                known.clear();
            }
            known.put(text, value);
        }
        return value;
    }
}
