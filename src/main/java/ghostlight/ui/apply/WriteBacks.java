package ghostlight.ui.apply;

import ghostlight.app.Changes;
import ghostlight.i18n.Messages;
import ghostlight.model.AgentMustStopException;
import ghostlight.model.Audit;
import ghostlight.model.ClashException;
import ghostlight.model.ConflictException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.model.Transaction;
import ghostlight.ui.shared.Failures;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Shell;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** Apply, undo and purge, and what the person is told about each. */
public final class WriteBacks {
    private final LiveStore store;
    private final Shell shell;
    private final ReadOnlyObjectWrapper<@Nullable Transaction> applied = new ReadOnlyObjectWrapper<>();
    private final BooleanProperty previewing = new SimpleBooleanProperty();

    public WriteBacks(LiveStore store, Shell shell) {
        this.store = store;
        this.shell = shell;
        store.whenApprovalsLapse(count -> shell.notifier().warning(Messages.text("ui.apply.lapsed", count)));
    }

    /** The latest apply in this window, or null. */
    public ReadOnlyObjectProperty<@Nullable Transaction> appliedProperty() {
        return applied.getReadOnlyProperty();
    }

    public boolean anyApproved() {
        return store.decisions().values().stream().anyMatch(decision -> decision.approved() != null);
    }

    public BooleanBinding canApply() {
        return Bindings.createBooleanBinding(this::anyApproved, store.decisionsProperty())
                .and(store.writingProperty().not())
                .and(previewing.not());
    }

    /** Shows one diff of all that was approved, and writes it once the person confirms. */
    public void previewAndApply() {
        Audit audit = store.audit();
        previewing.set(true);
        // In order, so that an approval made a moment ago is in it.
        shell.tasks()
                .runInOrder(
                        progress -> Preview.of(store.session(), audit),
                        preview -> {
                            previewing.set(false);
                            confirm(preview);
                        },
                        failure -> {
                            previewing.set(false);
                            store.refresh();
                            explain(failure);
                        });
    }

    private void confirm(Preview preview) {
        if (preview.suggestions().isEmpty()) {
            store.refresh();
            return;
        }
        shell.dialogs()
                .confirm(
                        preview.title(),
                        preview.view(),
                        Messages.text("ui.apply.confirm"),
                        () -> write(
                                (changes, stopped) -> changes.apply(preview.suggestions(), stopped),
                                false,
                                receipt -> applied(preview, receipt)));
    }

    private void applied(Preview preview, Receipt receipt) {
        shell.runInOrder(() -> store.session().decisions().settle(preview.audit(), preview.findings()), () -> {});
        Transaction transaction = receipt.transaction();
        Notifier.Offer undo = new Notifier.Offer(Messages.text("ui.history.undo"), () -> undo(transaction, Set.of()));
        tell(Messages.text("ui.apply.done", preview.suggestions().size()), receipt.notices(), undo);
        applied.set(transaction);
    }

    /** Takes back the edits to those memories or, if none is named, all of them. */
    public void undo(Transaction transaction, Set<String> memoryIds) {
        write(
                (changes, stopped) -> changes.undo(transaction.id(), memoryIds, stopped),
                false,
                receipt -> tell(
                        Messages.text(
                                "ui.history.undone",
                                receipt.transaction().edits().size()),
                        receipt.notices(),
                        null));
    }

    public void purge(Memory memory) {
        shell.dialogs()
                .confirmLoss(
                        Messages.text("ui.purge.title"),
                        Messages.text("ui.purge.warning", memory.place()),
                        Messages.text("ui.purge.confirm"),
                        () -> store.write(
                                changes -> changes.purge(memory.id()),
                                notices -> tell(Messages.text("ui.purge.done"), notices, null),
                                this::explain));
    }

    void write(BiFunction<Changes, Boolean, Receipt> change, boolean agentStopped, Consumer<Receipt> done) {
        store.write(changes -> change.apply(changes, agentStopped), done, failure -> {
            if (failure instanceof AgentMustStopException && !agentStopped) {
                shell.dialogs()
                        .confirm(
                                Messages.text("ui.stop.title"),
                                Failures.explain(failure),
                                Messages.text("ui.stop.confirm"),
                                () -> write(change, true, done));
            } else {
                explain(failure);
            }
        });
    }

    private void explain(Throwable failure) {
        if (failure instanceof ConflictException conflict) {
            shell.dialogs().show(Messages.text("ui.changed.title"), new VersionsView(conflict));
        } else if (failure instanceof ClashException clash) {
            shell.dialogs()
                    .show(Messages.text("ui.clash.title"), new ClashView(clash, store.secrets(), this::applyWithout));
        } else {
            shell.notifier().failure(failure);
        }
    }

    private void applyWithout(Suggestion dropped) {
        shell.dialogs().close();
        store.decide((decisions, audit) ->
                decisions.takeBack(audit, Preview.findingsOf(List.of(dropped), audit, decisions.of(audit))));
        previewAndApply();
    }

    private void tell(String news, List<Message> notices, Notifier.@Nullable Offer offer) {
        String text = Stream.concat(Stream.of(news), notices.stream().map(Messages::text))
                .collect(Collectors.joining("\n"));
        shell.notifier().show(new Notifier.Notice(Notifier.Tone.SUCCESS, text, offer));
    }
}
