package ghostlight.ui.shared;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Turns a failure into words for the person, and into a log entry that quotes nothing of theirs. */
public final class Failures {
    private static final Logger LOG = Logger.getLogger("ghostlight");

    private Failures() {}

    public static String explain(Throwable failure) {
        if (failure instanceof GhostlightException known) {
            LOG.log(Level.INFO, known.explanation().key());
            return Messages.text(known.explanation());
        }
        LOG.log(Level.SEVERE, "Unexpected failure", failure);
        return Messages.text("ui.failure.unexpected", failure.getClass().getSimpleName());
    }
}
