package ghostlight.model;

import java.util.List;

/**
 * A memory that looks perishable, though nothing shows it to be stale.
 *
 * @param chance that it has perished, from 0 to 1
 * @param cues the signs that made it look so; a person's answers shift the ranking of memories that share them
 * @param related ids of lines on the same subject, oldest first; they are not proof
 */
public record Doubt(String memoryId, double chance, List<String> cues, Message reason, List<String> related) {
    public Doubt {
        cues = List.copyOf(cues);
        related = List.copyOf(related);
    }
}
