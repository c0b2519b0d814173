package ghostlight.transcript;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;

/** A file is something other than a transcript, as opposed to a transcript that is damaged. */
final class NoTranscriptException extends GhostlightException {
    private static final long serialVersionUID = 1L;

    NoTranscriptException(Message explanation) {
        super(explanation);
    }
}
