package ghostlight.ui.main;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.ui.shared.OpenStore;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Duration;

/**
 * The open store as one screen sees it. A hidden screen hears of a new audit late, so that its work does not hold up the
 * screen on show. It does hear in the end, or each would keep an old audit in memory.
 */
final class ScreenStore implements OpenStore {
    private static final Duration WAIT_WHILE_HIDDEN = Duration.seconds(10);

    private final ReadOnlyObjectWrapper<Audit> audit = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Map<String, Decision>> decisions = new ReadOnlyObjectWrapper<>();
    private final PauseTransition waiting = new PauseTransition(WAIT_WHILE_HIDDEN);
    private final OpenStore store;
    private boolean showing;

    ScreenStore(OpenStore store) {
        this.store = store;
        catchUp();
        waiting.setOnFinished(event -> catchUp());
        store.auditProperty().subscribe(this::changed);
        store.decisionsProperty().subscribe(this::changed);
    }

    void setShowing(boolean now) {
        showing = now;
        if (now) {
            catchUp();
        }
    }

    void close() {
        waiting.stop();
    }

    @Override
    public Ghostlight app() {
        return store.app();
    }

    @Override
    public Session session() {
        return store.session();
    }

    @Override
    public ReadOnlyObjectProperty<Audit> auditProperty() {
        return audit.getReadOnlyProperty();
    }

    @Override
    public ReadOnlyObjectProperty<Map<String, Decision>> decisionsProperty() {
        return decisions.getReadOnlyProperty();
    }

    @Override
    public void refresh() {
        store.refresh();
    }

    @Override
    public void changeOptions(UnaryOperator<AuditOptions> change) {
        store.changeOptions(change);
    }

    private void changed() {
        if (showing) {
            catchUp();
        } else {
            waiting.play();
        }
    }

    private void catchUp() {
        waiting.stop();
        decisions.set(store.decisions());
        audit.set(store.audit());
    }
}
