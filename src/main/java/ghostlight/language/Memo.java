package ghostlight.language;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers what a pure function made of each text. When it is full, it lets go of the texts not asked for since it last was. Thread-safe. */
public final class Memo<V> {
    /** Enough for the memories of most stores, and few enough to audit a vast one page by page. */
    private static final int USUAL_CAPACITY = 50_000;

    private final Function<String, V> function;
    private volatile Map<String, V> recent = new ConcurrentHashMap<>();
    private volatile Map<String, V> older = Map.of();
    private volatile int capacity;

    public Memo(Function<String, V> function) {
        this(USUAL_CAPACITY, function);
    }

    public Memo(int capacity, Function<String, V> function) {
        this.capacity = capacity;
        this.function = function;
    }

    /** Grows, so that a second pass over so many texts finds them all. */
    public synchronized void makeRoomFor(int texts) {
        capacity = Math.max(capacity, texts + texts / 2);
    }

    public V of(String text) {
        V value = recent.get(text);
        if (value == null) {
            V known = older.get(text);
            value = known == null ? function.apply(text) : known;
            if (recent.size() >= capacity) {
                turnOver();
            }
            recent.put(text, value);
        }
        return value;
    }

    private synchronized void turnOver() {
        if (recent.size() >= capacity) {
            older = recent;
            recent = new ConcurrentHashMap<>();
        }
    }
}
