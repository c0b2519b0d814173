package ghostlight.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message of a conversation.
 *
 * @param number its position, from 1
 * @param text the speaker's own words, without injected memory
 * @param toolResults for a host's reply, the beginning and end of its last few tool results, other than recalls
 */
public record Turn(
        int number,
        Speaker speaker,
        String text,
        @Nullable Instant time,
        List<Recall> recalls,
        boolean truncated,
        List<String> toolResults) {
    public enum Speaker {
        USER,
        ASSISTANT,
        SYSTEM,
        TOOL
    }

    public Turn {
        recalls = List.copyOf(recalls);
        toolResults = List.copyOf(toolResults);
    }

    public Turn(
            int number, Speaker speaker, String text, @Nullable Instant time, List<Recall> recalls, boolean truncated) {
        this(number, speaker, text, time, recalls, truncated, List.of());
    }
}
