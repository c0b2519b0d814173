package ghostlight.ui.queries;

import ghostlight.ui.lists.BrowserScreen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import org.kordamp.ikonli.feather.Feather;

/** The recent queries, each in its conversation. */
public final class QueriesScreen extends BrowserScreen {
    public QueriesScreen(Shell shell) {
        super(Target.QUERIES, "screen.queries", Feather.MESSAGE_SQUARE, () -> new QueriesView(shell));
    }
}
