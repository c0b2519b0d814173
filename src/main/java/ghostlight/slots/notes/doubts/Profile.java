package ghostlight.slots.notes.doubts;

import ghostlight.slots.notes.index.Entry;
import java.util.List;
import java.util.Map;

/**
 * The signs that one memory shows.
 *
 * @param signs the strength of each, from 0 to 1
 * @param related later lines on its subject, best first
 */
public record Profile(Entry entry, Map<Sign, Double> signs, List<Entry> related) {
    boolean shows(Sign sign) {
        return signs.getOrDefault(sign, 0.0) >= 0.5;
    }
}
