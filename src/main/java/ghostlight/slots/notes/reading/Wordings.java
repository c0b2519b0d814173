package ghostlight.slots.notes.reading;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Remembers the wording of recent texts, so that a second audit reads only what changed. Thread-safe. */
public final class Wordings {
    private static final int SMALLEST_GENERATION = 50_000;

    private volatile Map<String, Wording> recent = new ConcurrentHashMap<>();
    private volatile Map<String, Wording> older = Map.of();

    /** Before so many memories are read, lets go of texts that have not been asked for in a long time. */
    public synchronized void makeRoomFor(int memories) {
        if (recent.size() > Math.max(SMALLEST_GENERATION, memories + memories / 2)) {
            older = recent;
            recent = new ConcurrentHashMap<>();
        }
    }

    public Wording of(String text) {
        Wording wording = recent.get(text);
        if (wording == null) {
            Wording known = older.get(text);
            wording = known == null ? new Wording(text) : known;
            recent.put(text, wording);
        }
        return wording;
    }
}
