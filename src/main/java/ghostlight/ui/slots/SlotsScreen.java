package ghostlight.ui.slots;

import ghostlight.ui.lists.BrowserScreen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import org.kordamp.ikonli.feather.Feather;

/** Every slot, with its timeline and its chain. */
public final class SlotsScreen extends BrowserScreen {
    public SlotsScreen(Shell shell) {
        super(Target.SLOTS, "screen.slots", Feather.GIT_COMMIT, () -> new SlotsView(shell));
    }
}
