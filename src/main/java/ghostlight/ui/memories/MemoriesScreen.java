package ghostlight.ui.memories;

import ghostlight.ui.lists.BrowserScreen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import org.kordamp.ikonli.feather.Feather;

/** Every memory, each within its source file. */
public final class MemoriesScreen extends BrowserScreen {
    public MemoriesScreen(Shell shell) {
        super(
                Target.MEMORIES,
                "screen.memories",
                Feather.FILE_TEXT,
                () -> new MemoriesView(shell, Editor.ofThisComputer()));
    }
}
