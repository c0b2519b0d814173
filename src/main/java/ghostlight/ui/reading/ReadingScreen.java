package ghostlight.ui.reading;

import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.Shell;
import org.kordamp.ikonli.feather.Feather;

/** Finds what the word rules cannot: with local models, or with a language model as the reader. */
public final class ReadingScreen extends LazyScreen<ReadingView> {
    public ReadingScreen(Shell shell) {
        super("reading", "reading.title", Feather.CPU, () -> new ReadingView(shell));
    }

    @Override
    public void close() {
        built().ifPresent(ReadingView::stop);
    }
}
