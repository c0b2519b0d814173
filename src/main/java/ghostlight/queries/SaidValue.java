package ghostlight.queries;

import ghostlight.model.Keys;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value that the user or a tool gave a slot in a conversation. What the agent says is no such evidence.
 *
 * @param value the slot's own spelling, where the slot knows the value
 * @param span its place in the turn's text; null in a tool's result
 * @param words the clause or line that gave it
 * @param answeredWith the slot's values in the agent's reply to that turn
 */
public record SaidValue(
        Source source,
        Slot slot,
        String value,
        String conversation,
        int turn,
        @Nullable Instant time,
        @Nullable Span span,
        String words,
        List<String> answeredWith) {
    public enum Source {
        USER,
        TOOL
    }

    public SaidValue {
        answeredWith = List.copyOf(answeredWith);
    }

    public boolean gives(String other) {
        return Keys.fold(value).equals(Keys.fold(other));
    }
}
