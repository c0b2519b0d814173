package ghostlight.ui.slots;

import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import org.kordamp.ikonli.feather.Feather;

/** Every slot, with its timeline and its chain. */
public final class SlotsScreen extends LazyScreen<SlotsView> {
    public SlotsScreen(Shell shell) {
        super(Target.SLOTS, "screen.slots", Feather.GIT_COMMIT, () -> new SlotsView(shell));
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
