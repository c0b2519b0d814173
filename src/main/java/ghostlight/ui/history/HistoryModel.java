package ghostlight.ui.history;

import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Transaction;
import ghostlight.ui.diff.Change;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Shell;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The store's write-backs, newest first, read again after every audit. */
final class HistoryModel {
    /** One edit of a transaction, with its diff. */
    record Entry(Edit edit, Change change, boolean undone) {}

    final ObjectProperty<List<Transaction>> transactions = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<@Nullable Transaction> selected = new SimpleObjectProperty<>();

    /** The memory whose edit is listed first, or null. */
    final ObjectProperty<@Nullable Memory> sought = new SimpleObjectProperty<>();

    final BooleanProperty loaded = new SimpleBooleanProperty();

    private final Notifier notifier;
    private boolean reading;
    private @Nullable Memory awaited;

    HistoryModel(Shell shell) {
        notifier = shell.notifier();
        Latest latest = shell.latest();
        shell.store().auditProperty().subscribe(audit -> {
            reading = true;
            latest.run(progress -> shell.store().session().changes().history(), this::load);
        });
    }

    /** The selection stays where it was, unless something new was applied. */
    private void load(List<Transaction> history) {
        Transaction before = selected.get();
        boolean newApply = applies(history) > applies(transactions.get());
        transactions.set(history);
        selected.set(history.stream()
                .filter(transaction ->
                        before != null && !newApply && transaction.id().equals(before.id()))
                .findFirst()
                .or(() -> history.stream().findFirst())
                .orElse(null));
        reading = false;
        loaded.set(true);
        Memory wanted = awaited;
        if (wanted != null) {
            reveal(wanted);
        }
    }

    /** Selects the latest apply that took this text out of the store. */
    void reveal(Memory memory) {
        sought.set(memory);
        awaited = reading ? memory : null;
        if (!reading) {
            transactions.get().stream()
                    .filter(apply ->
                            apply.undoes() == null && apply.edits().stream().anyMatch(edit -> removed(edit, memory)))
                    .findFirst()
                    .ifPresentOrElse(selected::set, () -> notifier.info(Messages.text("ui.history.notOurs")));
        }
    }

    private static boolean removed(Edit edit, @Nullable Memory memory) {
        return memory != null
                && memory.text().equals(edit.oldText())
                && memory.scope().equals(edit.target().scope());
    }

    private static long applies(List<Transaction> history) {
        return history.stream()
                .filter(transaction -> transaction.undoes() == null)
                .count();
    }

    static List<Entry> entries(Transaction transaction, @Nullable Memory first, int most, Redactions secrets) {
        return transaction.edits().stream()
                .sorted(Comparator.<Edit, Boolean>comparing(edit -> !removed(edit, first))
                        .thenComparing(edit -> edit.target().place().file())
                        .thenComparingInt(edit -> edit.target().place().line()))
                .limit(most)
                .map(edit -> new Entry(
                        edit,
                        transaction.undoes() == null ? Change.of(edit, secrets) : Change.undoing(edit, secrets),
                        transaction.undone().contains(edit.target().id())))
                .toList();
    }

    static String titleOf(Transaction transaction) {
        return Messages.text(
                transaction.undoes() == null ? "ui.history.applied" : "ui.history.tookBack",
                transaction.edits().size());
    }

    static String stateOf(Transaction transaction) {
        if (transaction.undone().isEmpty()) {
            return "";
        }
        return Messages.text(transaction.undoable() ? "ui.history.partlyUndone" : "ui.history.isUndone");
    }
}
