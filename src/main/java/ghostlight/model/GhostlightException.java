package ghostlight.model;

import org.jspecify.annotations.Nullable;

/** A failure that a person can understand and act on. It is shown as its message, never as a stack trace. */
public class GhostlightException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final transient Message explanation;

    public GhostlightException(Message explanation) {
        this(explanation, null);
    }

    // The arguments may quote a memory, so only the key can reach a log.
    public GhostlightException(Message explanation, @Nullable Throwable cause) {
        super(explanation.key(), cause);
        this.explanation = explanation;
    }

    public Message explanation() {
        return explanation;
    }
}
