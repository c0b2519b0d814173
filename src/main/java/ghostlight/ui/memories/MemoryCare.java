package ghostlight.ui.memories;

import ghostlight.app.Care;
import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Memory;
import ghostlight.ui.lists.Wording;
import ghostlight.ui.shared.Shell;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A person's own changes to memories. Each is approved as it is made and waits for Apply, like any other fix. */
final class MemoryCare {
    private final Shell shell;

    MemoryCare(Shell shell) {
        this.shell = shell;
    }

    void edit(Memory memory) {
        Wording.edit(shell, memory, Messages.text("screen.care.edit.hint"), text -> rewrite(memory, text));
    }

    void retire(Memory memory) {
        rewrite(memory, "");
    }

    private void rewrite(Memory memory, String text) {
        store((care, audit) -> care.edit(audit, memory, text), "screen.care.approved");
    }

    /** Beside {@code selected} if the agent reads that as current; a diary or a backup is no place for a new memory. */
    void add(@Nullable Memory selected) {
        Memory neighbour = selected != null && selected.standing().readAsCurrent() ? selected : null;
        String hint = neighbour == null
                ? Messages.text("screen.care.add.toMain")
                : Messages.text("screen.care.add.beside", neighbour.place().toString());
        Wording.ask(
                shell,
                "screen.care.add.title",
                hint,
                "",
                typed -> store((care, audit) -> care.add(audit, typed, neighbour), "screen.care.approved"));
    }

    void setPinned(Memory memory, boolean pinned) {
        store((care, audit) -> care.setPinned(memory, pinned), pinned ? "screen.care.pinned" : "screen.care.unpinned");
    }

    private void store(BiConsumer<Care, Audit> change, String doneKey) {
        Session session = shell.store().session();
        Audit audit = shell.store().audit();
        shell.runInOrder(() -> change.accept(session.care(), audit), () -> {
            shell.store().refresh();
            shell.notifier().success(Messages.text(doneKey));
        });
    }
}
