package ghostlight.ui.memories;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.ui.lists.Listing;
import ghostlight.ui.lists.ListingLink;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The memories in columns. The listing sorts them, off the FX thread. */
final class MemoryTable extends TableView<MemoryRow> {
    private static final int ROWS_WIDE_FOR_ALL_COLUMNS = 19;

    private final Map<TableColumn<MemoryRow, ?>, Comparator<MemoryRow>> orders = new HashMap<>();

    MemoryTable(Listing<MemoryRow> listing) {
        setId("memories-table");
        setAccessibleText(Messages.text("screen.memories"));
        getStyleClass().addAll("memory-table", Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_SUBSEQUENT_COLUMNS);
        add(
                        "text",
                        "screen.column.text",
                        330,
                        row -> Words.brief(row.text()),
                        Comparator.comparing(row -> row.memory().text(), String.CASE_INSENSITIVE_ORDER))
                .getStyleClass()
                .add("words");
        add(
                        "state",
                        "picture.table.state",
                        120,
                        row -> row.state().tag().words(),
                        Comparator.comparing(MemoryRow::state))
                .setCellFactory(column -> new StateCell());
        add(
                "date",
                "screen.column.date",
                105,
                row -> Names.day(row.time()),
                Comparator.comparing(MemoryRow::time, Comparator.nullsFirst(Comparator.naturalOrder())));
        add(
                        "place",
                        "screen.column.place",
                        150,
                        row -> Words.line(row.memory().place().toString()),
                        Comparator.<MemoryRow, String>comparing(
                                        row -> row.memory().place().file())
                                .thenComparingInt(row -> row.memory().place().line()))
                .getStyleClass()
                .add("path");
        // A row's height follows the text size, so it measures the width in lines of text.
        getColumns()
                .subList(2, 4)
                .forEach(column -> column.visibleProperty()
                        .bind(widthProperty()
                                .greaterThan(fixedCellSizeProperty().multiply(ROWS_WIDE_FOR_ALL_COLUMNS))));
        setSortPolicy(table -> {
            sortFor(listing);
            return true;
        });
        ListingLink.connect(listing, this);
    }

    /** Column headers cannot be reached by keyboard, so a menu offers what they do. */
    MenuButton sortMenu() {
        MenuButton menu = new MenuButton(Messages.text("screen.sort"));
        menu.getItems().add(Widgets.menuItem(Messages.text("screen.sort.asStored"), getSortOrder()::clear));
        getColumns().forEach(column -> menu.getItems().add(Widgets.menuItem(column.getText(), () -> sortBy(column))));
        menu.setMinWidth(USE_PREF_SIZE);
        return Widgets.withId("memories-sort", menu);
    }

    private void sortBy(TableColumn<MemoryRow, ?> column) {
        boolean reverses = getSortOrder().contains(column) && column.getSortType() == TableColumn.SortType.ASCENDING;
        column.setSortType(reverses ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        getSortOrder().setAll(List.of(column));
    }

    private void sortFor(Listing<MemoryRow> listing) {
        listing.order.set(getSortOrder().stream()
                .map(this::orderOf)
                .reduce(Comparator::thenComparing)
                .orElse(null));
    }

    private Comparator<MemoryRow> orderOf(TableColumn<MemoryRow, ?> column) {
        Comparator<MemoryRow> order = Objects.requireNonNull(orders.get(column));
        return column.getSortType() == TableColumn.SortType.ASCENDING ? order : order.reversed();
    }

    private TableColumn<MemoryRow, String> add(
            String name, String key, double width, Function<MemoryRow, String> words, Comparator<MemoryRow> order) {
        TableColumn<MemoryRow, String> column = new TableColumn<>(Messages.text(key));
        column.setId("memories-" + name);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(words.apply(cell.getValue())));
        orders.put(column, order);
        getColumns().add(column);
        return column;
    }

    /** Only a state that asks for attention is a badge. */
    private static final class StateCell extends TableCell<MemoryRow, String> {
        private final Label badge = new Label();

        @Override
        protected void updateItem(@Nullable String words, boolean empty) {
            super.updateItem(words, empty);
            Tag tag = empty
                    ? null
                    : getTableView().getItems().get(getIndex()).state().tag();
            boolean standsOut = tag != null && tag.tone() != Tag.Tone.NEUTRAL;
            if (tag != null && standsOut) {
                tag.showOn(badge);
            }
            setGraphic(standsOut ? badge : null);
            setText(standsOut ? null : words);
            setAccessibleText(words);
        }
    }
}
