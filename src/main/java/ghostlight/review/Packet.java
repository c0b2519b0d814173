package ghostlight.review;

import ghostlight.model.Memory;
import java.util.List;

/**
 * A whole prompt for a reader.
 *
 * @param id made from the memories that it shows, whatever the day
 * @param subjects the memories to judge
 * @param evidence the other memories that it shows
 */
public record Packet(String id, String text, List<Memory> subjects, List<Memory> evidence) {
    public Packet {
        subjects = List.copyOf(subjects);
        evidence = List.copyOf(evidence);
    }

    public int bytes() {
        return Budget.bytesOf(text);
    }
}
