package ghostlight.ui.lists;

import atlantafx.base.theme.Tweaks;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Widgets;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** Keeps a list or a table in step with a listing. */
public final class ListingLink<T> {
    private final Listing<T> listing;
    private final Rows<T> items = new Rows<>();
    private final MultipleSelectionModel<T> selection;
    private final IntConsumer scrollTo;
    private boolean following;

    private ListingLink(Listing<T> listing, MultipleSelectionModel<T> selection, IntConsumer scrollTo) {
        this.listing = listing;

        this.selection = selection;
        this.scrollTo = scrollTo;
    }

    public static <T> ListView<T> list(Listing<T> listing, String name, Function<T, Summary> summaryOf) {
        ListView<T> list = Widgets.growing(Widgets.styled(new ListView<>(), "summary-list", Tweaks.EDGE_TO_EDGE));
        list.setAccessibleText(name);
        list.setMinHeight(0);
        list.setCellFactory(view -> new SummaryCell<>(summaryOf));
        list.setPlaceholder(placeholder(listing));
        new ListingLink<>(listing, list.getSelectionModel(), list::scrollTo).connect(list::setItems);
        return list;
    }

    public static <T> void connect(Listing<T> listing, TableView<T> table) {
        table.setPlaceholder(placeholder(listing));
        new ListingLink<>(listing, table.getSelectionModel(), table::scrollTo).connect(table::setItems);
    }

    private static Node placeholder(Listing<?> listing) {
        Node nothing = new EmptyState(
                Feather.SEARCH,
                Messages.text("screen.noMatch"),
                Messages.text("screen.noMatch.hint"),
                Widgets.button(Messages.text("screen.showAll"), null, listing::showAll));
        nothing.visibleProperty().bind(listing.total.greaterThan(0));
        Label waiting = Widgets.label(Messages.text("screen.loading"), "muted");
        waiting.visibleProperty().bind(listing.total.lessThan(0));
        StackPane placeholder = new StackPane(nothing, waiting);
        placeholder.setMinSize(0, 0);
        return placeholder;
    }

    private void connect(Consumer<ObservableList<T>> setItems) {
        setItems.accept(items);

        // A change listener would first compare the old rows with the new, one by one.
        Runnable fill = () -> follow(() -> {
            selection.clearSelection();
            items.replace(listing.rows.get());
        });
        listing.rows.subscribe(fill);
        fill.run();
        listing.selected.subscribe(() -> {
            if (!following) {
                follow(() -> {});
            }
        });
        selection.selectedItemProperty().addListener((property, before, item) -> {
            if (!following && item != null) {
                listing.selected.set(item);
            }
        });
    }

    private void follow(Runnable change) {
        following = true;
        change.run();
        T wanted = listing.selected.get();
        int row = wanted == null ? -1 : items.positionOf(wanted);
        if (row >= 0 && row != selection.getSelectedIndex()) {
            selection.clearAndSelect(row);
            if (!listing.keepsPlace()) {
                scrollTo.accept(Math.max(0, row - 2));
            }
        }
        following = false;
    }
}
