package ghostlight.ui.shared;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;

/** Asks the person something. No call blocks: the answer arrives later, and not at all if they cancel. */
public interface Dialogs {
    void confirm(String title, String explanation, String confirmLabel, Runnable confirmed);

    /** As {@link #confirm}, with a view in place of the explanation. */
    void confirm(String title, Node content, String confirmLabel, Runnable confirmed);

    /** For what cannot be undone: Enter alone does not confirm it. */
    void confirmLoss(String title, String explanation, String confirmLabel, Runnable confirmed);

    void askText(String title, String label, String initial, Consumer<String> answered);

    /** Shows a view until the person closes it. */
    void show(String title, Node content);

    /** Closes the view on top, for one that has buttons of its own. */
    void close();

    /** The extension of {@code suggestedName} decides which files are listed. */
    void chooseFileToSave(String title, String suggestedName, Consumer<Path> chosen);

    void chooseFiles(String title, Consumer<List<Path>> chosen);

    void chooseFolder(String title, Consumer<Path> chosen);
}
