package ghostlight.ui.context;

import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import org.kordamp.ikonli.feather.Feather;

/** A question's plain search results beside its evidence pack or, without a question, the snapshot. */
public final class ContextScreen extends LazyScreen<ContextView> {
    public ContextScreen(Shell shell) {
        super("context", "context.screen", Feather.CLIPBOARD, () -> new ContextView(new ContextModel(shell), shell));
    }

    @Override
    public void reveal(Target target) {
        focusSearch();
    }

    @Override
    public void focusSearch() {
        node().focusQuestion();
    }
}
