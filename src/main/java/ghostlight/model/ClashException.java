package ghostlight.model;

import java.util.List;

/** Two suggestions change one memory in ways that cannot be composed, and nothing was applied. */
public final class ClashException extends GhostlightException {
    private static final long serialVersionUID = 1L;

    /** {@code edit} is the part of the suggestion that clashes. */
    public record Side(Suggestion suggestion, Edit edit) {}

    private final transient List<Side> sides;

    public ClashException(Message explanation, Side one, Side other) {
        super(explanation);
        sides = List.of(one, other);
    }

    public List<Side> sides() {
        return sides;
    }
}
