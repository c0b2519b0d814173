package ghostlight.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message of a conversation.
 *
 * @param number its position, from 1
 * @param text the speaker's own words, without injected memory
 */
public record Turn(
        int number, Speaker speaker, String text, @Nullable Instant time, List<Recall> recalls, boolean truncated) {
    public enum Speaker {
        USER,
        ASSISTANT,
        SYSTEM,
        TOOL
    }

    public Turn {
        recalls = List.copyOf(recalls);
    }
}
