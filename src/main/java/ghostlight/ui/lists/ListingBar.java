package ghostlight.ui.lists;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Widgets;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The search field, the filter and the count above a list. */
public final class ListingBar<T> extends VBox {
    private final TextField search;

    /** @param name the start of its nodes' ids */
    public ListingBar(String name, String prompt, Listing<T> listing, Node list, Node... tools) {
        search = Widgets.withId(name + "-search", Widgets.searchField(prompt));
        search.textProperty().bindBidirectional(listing.search);
        search.setOnAction(event -> list.requestFocus());
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                list.requestFocus();
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE && !search.getText().isEmpty()) {
                search.clear();
                event.consume();
            }
        });
        Label count = Widgets.withId(name + "-count", Widgets.label("", "caption"));
        count.textProperty().bind(Bindings.createStringBinding(() -> countOf(listing), listing.rows, listing.total));
        count.setMinWidth(USE_PREF_SIZE);
        ComboBox<Filter<T>> filter = Widgets.withId(name + "-filter", filterBox(listing));
        Widgets.setShown(filter, listing.filters().size() > 1);
        HBox below = Widgets.row(filter);
        below.getChildren().addAll(tools);
        below.getChildren().addAll(Widgets.spacer(), count);
        getChildren().addAll(search, below);
        getStyleClass().addAll("bar", "column", "listing-bar");
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    private ComboBox<Filter<T>> filterBox(Listing<T> listing) {
        ComboBox<Filter<T>> box = Forms.choice(listing.filters(), Filter::label);
        box.setMinWidth(0);
        box.setAccessibleText(Messages.text("screen.filter"));

        box.valueProperty().bindBidirectional(listing.filter);
        return box;
    }

    private static String countOf(Listing<?> listing) {
        int shown = listing.rows.get().size();
        int total = listing.total.get();
        if (total < 0) {
            return "";
        }
        return shown == total ? Messages.text("screen.count", total) : Messages.text("screen.countOf", shown, total);
    }
}
