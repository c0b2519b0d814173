package ghostlight.ui.slots;

import ghostlight.i18n.Messages;
import ghostlight.ui.lists.Filter;
import ghostlight.ui.lists.Listing;
import ghostlight.ui.lists.ListingBar;
import ghostlight.ui.lists.ListingLink;
import ghostlight.ui.lists.Summary;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

/** A dialog in which to find one of many things by typing. */
final class Picker<T> {
    private record Everything<T>() implements Filter<T> {
        @Override
        public String label() {
            return "";
        }

        @Override
        public boolean test(T item) {
            return true;
        }
    }

    private final Shell shell;
    private final Listing<T> listing;
    private final Function<T, Summary> summaryOf;

    Picker(Shell shell, Function<T, String> keyOf, Function<T, String> wordsOf, Function<T, Summary> summaryOf) {
        this.shell = shell;
        this.summaryOf = summaryOf;
        listing = new Listing<>(shell, List.of(new Everything<>()), keyOf, wordsOf);
    }

    void ask(String title, String question, Supplier<List<T>> candidates, Consumer<T> picked) {
        ListView<T> list = Widgets.withId("picker-list", ListingLink.list(listing, title, summaryOf));
        ListingBar<T> bar = new ListingBar<>("picker", Messages.text("screen.search"), listing, list);
        VBox content = Widgets.styled(Widgets.column(Widgets.paragraph(question), bar, list), "picker");
        content.getStylesheets().add(Theme.stylesheet("screens"));
        listing.load(candidates);
        shell.dialogs()
                .confirm(
                        title,
                        content,
                        Messages.text("screen.correct.choose"),
                        () -> Optional.ofNullable(listing.selected.get())
                                .ifPresentOrElse(
                                        picked,
                                        () -> shell.notifier().info(Messages.text("screen.correct.nothingChosen"))));
        bar.focusSearch();
    }
}
