package ghostlight.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A conversation from a transcript file.
 *
 * @param scope null where the transcript names none
 * @param turns the first ones may be missing, where the transcripts are very large
 */
public record Conversation(String id, @Nullable String scope, String file, List<Turn> turns) {
    public Conversation {
        turns = List.copyOf(turns);
    }
}
