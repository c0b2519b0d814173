package ghostlight.ui.shared;

import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import java.util.concurrent.CancellationException;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** Work under way. */
public final class Job {
    private final ReadOnlyStringWrapper stage = new ReadOnlyStringWrapper("");
    private final ReadOnlyDoubleWrapper fraction = new ReadOnlyDoubleWrapper(-1);
    private volatile boolean cancelled;

    public ReadOnlyStringProperty stageProperty() {
        return stage.getReadOnlyProperty();
    }

    /** Below 0 while it is unknown, as a progress bar expects. */
    public ReadOnlyDoubleProperty fractionProperty() {
        return fraction.getReadOnlyProperty();
    }

    /** The work stops at its next report of progress, and its result is dropped. */
    public void cancel() {
        cancelled = true;
    }

    public boolean cancelled() {
        return cancelled;
    }

    void stopIfCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    void show(Message newStage, double newFraction) {
        stage.set(Messages.text(newStage));
        fraction.set(newFraction);
    }
}
