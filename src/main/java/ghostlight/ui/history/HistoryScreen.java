package ghostlight.ui.history;

import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import org.kordamp.ikonli.feather.Feather;

/** Every write-back, and the way back from each. */
public final class HistoryScreen extends LazyScreen<HistoryView> {
    public HistoryScreen(LiveStore store, WriteBacks writeBacks, Shell shell) {
        super(Target.HISTORY, "ui.screen.history", Feather.CLOCK, () -> new HistoryView(store, writeBacks, shell));
    }

    @Override
    public void reveal(Target target) {
        if (target instanceof Target.EditOf edit) {
            node().reveal(edit.memory());
        }
    }
}
