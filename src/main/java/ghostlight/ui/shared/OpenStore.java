package ghostlight.ui.shared;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;

/** The store that the window shows. Its properties change on the FX thread, and are never null. */
public interface OpenStore {
    /** Its methods do I/O: call them through {@link Tasks}. */
    Ghostlight app();

    /** Its methods do I/O: call them through {@link Tasks}. */
    Session session();

    ReadOnlyObjectProperty<Audit> auditProperty();

    /** By the id of the finding. The map is replaced, never changed; a snooze that has ended is not in it. */
    ReadOnlyObjectProperty<Map<String, Decision>> decisionsProperty();

    /** Audits again in the background. */
    void refresh();

    /** Audits again with other options. Its transcripts are remembered for the next time that it is opened. */
    void changeOptions(UnaryOperator<AuditOptions> change);

    default Audit audit() {
        return auditProperty().get();
    }

    /** Masks the words of its memories and findings. */
    default Redactions secrets() {
        return new Redactions(audit().analysis());
    }

    default Map<String, Decision> decisions() {
        return decisionsProperty().get();
    }
}
