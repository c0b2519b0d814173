package ghostlight.slots.notes.reading;

import java.util.HashMap;
import java.util.Map;

/** Remembers the wording of recent texts, so that a second audit reads only what changed. */
public final class Wordings {
    private static final int GENERATION = 50_000;

    private Map<String, Wording> recent = new HashMap<>();
    private Map<String, Wording> older = Map.of();

    public synchronized Wording of(String text) {
        Wording wording = recent.get(text);
        if (wording == null) {
            Wording known = older.get(text);
            wording = known == null ? new Wording(text) : known;
            if (recent.size() >= GENERATION) {
                older = recent;
                recent = new HashMap<>();
            }
            recent.put(text, wording);
        }
        return wording;
    }
}
