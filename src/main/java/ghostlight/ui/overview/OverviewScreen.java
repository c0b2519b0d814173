package ghostlight.ui.overview;

import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** The store's health at a glance. */
public final class OverviewScreen extends LazyScreen<Node> {
    public OverviewScreen(Shell shell) {
        super(Target.OVERVIEW, "screen.overview", Feather.ACTIVITY, () -> new OverviewView(shell));
    }
}
