package ghostlight.ui.lists;

import ghostlight.ui.shared.Target;
import java.util.function.Supplier;
import org.kordamp.ikonli.Ikon;

/** A screen that is one {@link Browser}. */
public abstract class BrowserScreen extends LazyScreen<Browser> {
    protected BrowserScreen(String id, String titleKey, Ikon icon, Supplier<Browser> builder) {
        super(id, titleKey, icon, builder);
    }

    @Override
    public final void reveal(Target target) {
        node().reveal(target);
    }

    @Override
    public final void focusSearch() {
        node().focusSearch();
    }
}
