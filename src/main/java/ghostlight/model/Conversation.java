package ghostlight.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A conversation from a transcript file. {@code scope} is null where the transcript names none. */
public record Conversation(String id, @Nullable String scope, String file, List<Turn> turns) {
    public Conversation {
        turns = List.copyOf(turns);
    }
}
