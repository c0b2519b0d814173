package ghostlight.ui.columns;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.i18n.Messages;
import ghostlight.model.Columns;
import ghostlight.ui.shared.Dialogs;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Tasks;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Asks where a foreign table keeps its memories, and opens it that way. */
public final class ColumnChooser {
    private final Ghostlight app;
    private final Tasks tasks;
    private final Notifier notifier;
    private final Dialogs dialogs;
    private final Consumer<AuditOptions> open;

    public ColumnChooser(Ghostlight app, Tasks tasks, Notifier notifier, Dialogs dialogs, Consumer<AuditOptions> open) {
        this.app = app;
        this.tasks = tasks;
        this.notifier = notifier;
        this.dialogs = dialogs;
        this.open = open;
    }

    /** Also for a table that is open, to mend a choice. */
    public void ask(AuditOptions options) {
        Path store = options.store();
        tasks.run(
                progress -> new ColumnsModel(app.tablesIn(store), app.chosenColumns(store)),
                model -> show(options, model),
                notifier::failure);
    }

    private void show(AuditOptions options, ColumnsModel model) {
        dialogs.confirm(
                Messages.text("store.columns.title", options.store().getFileName()),
                new ColumnsView(model),
                Messages.text("store.columns.open"),
                () -> {
                    Columns columns = model.columns();
                    tasks.runInOrder(
                            () -> app.chooseColumns(options.store(), columns),
                            () -> open.accept(options),
                            notifier::failure);
                });
    }
}
