package ghostlight.model;

/** This disk cannot swap files atomically, so nothing is written until a person confirms that the agent is stopped. */
public final class AgentMustStopException extends GhostlightException {
    private static final long serialVersionUID = 1L;

    public AgentMustStopException(Message explanation) {
        super(explanation);
    }
}
