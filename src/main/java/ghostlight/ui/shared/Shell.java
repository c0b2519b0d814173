package ghostlight.ui.shared;

import ghostlight.i18n.Messages;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What the window gives to each screen. Work that it runs tells the person of its failure. */
public record Shell(OpenStore store, Navigator navigator, Tasks tasks, Notifier notifier, Dialogs dialogs) {
    public Latest latest() {
        return new Latest(tasks, notifier);
    }

    public <T> void run(Tasks.Work<T> work, Consumer<T> done) {
        tasks.run(work, done, notifier::failure);
    }

    public <T> void runInOrder(Tasks.Work<T> work, Consumer<T> done) {
        tasks.runInOrder(work, done, notifier::failure);
    }

    public void runInOrder(Runnable work, Runnable done) {
        tasks.runInOrder(work, done, notifier::failure);
    }

    /** For a change to the workspace that the next audit will show. */
    public void saveAndAudit(Runnable change) {
        runInOrder(change, store::refresh);
    }

    /** Asks where to save a file, has it written, and says so. */
    public void export(String title, String suggestedName, Consumer<Path> write) {
        dialogs.chooseFileToSave(
                title,
                suggestedName,
                file -> runInOrder(
                        () -> write.accept(file),
                        () -> notifier.success(Messages.text("picture.export.saved", file.toString()))));
    }

    public void copy(String text, String notice) {
        Widgets.copyToClipboard(text);
        notifier.success(notice);
    }
}
