package ghostlight.ui.memories;

import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import org.kordamp.ikonli.feather.Feather;

/** Every memory, each within its source file. */
public final class MemoriesScreen extends LazyScreen<MemoriesView> {
    public MemoriesScreen(Shell shell) {
        super(
                Target.MEMORIES,
                "screen.memories",
                Feather.FILE_TEXT,
                () -> new MemoriesView(shell, Editor.ofThisComputer()));
    }

    @Override
    public void reveal(Target target) {
        node().reveal(target);
    }

    @Override
    public void focusSearch() {
        node().focusSearch();
    }
}
