package ghostlight.ui.timeline;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import ghostlight.drawing.Part;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Words;
import ghostlight.drawing.timeline.Tick;
import ghostlight.i18n.Messages;
import ghostlight.ui.canvas.PartActions;
import ghostlight.ui.lists.Links;
import ghostlight.ui.lists.Rows;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** A timeline's values and ticks as rows, for the keyboard and for screen readers. */
final class HistoryTable extends TableView<Part> {
    private final TableColumn<Part, String> slotColumn = column(
            "picture.table.slot",
            150,
            value -> Words.line(value.slot().name()),
            tick -> Words.line(tick.slot().name()));

    private final Rows<Part> rows = new Rows<>();

    HistoryTable(ObjectProperty<@Nullable Part> selected, PartActions actions) {
        setItems(rows);
        setId("timeline-table");
        setAccessibleText(Messages.text("picture.table"));
        getStyleClass().addAll("history-table", Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        getColumns().add(slotColumn);
        getColumns().add(column("picture.table.what", 220, SlotValue::label, Tick::words));
        getColumns()
                .add(column("picture.table.state", 190, value -> value.state().label(), Tick::kind));
        getColumns().add(column("picture.table.when", 210, SlotValue::dates, Tick::when));
        getSelectionModel().selectedItemProperty().addListener((property, before, part) -> {
            if (part != null) {
                selected.set(part);
            }
        });
        selected.addListener((property, before, part) -> follow(part));
        Links.onOpen(this, getSelectionModel(), actions::open);
    }

    void show(List<Part> entries, boolean namingSlots) {
        slotColumn.setVisible(namingSlots);
        getSelectionModel().clearSelection();
        rows.replace(entries);
    }

    private void follow(@Nullable Part part) {
        int row = part == null ? -1 : getItems().indexOf(part);
        if (row < 0) {
            getSelectionModel().clearSelection();
        } else if (row != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().select(row);
            scrollTo(row);
        }
    }

    private static TableColumn<Part, String> column(
            String key, double width, Function<SlotValue, String> ofValue, Function<Tick, String> ofTick) {
        TableColumn<Part, String> column = new TableColumn<>(Messages.text(key));
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(
                cell.getValue() instanceof SlotValue value
                        ? ofValue.apply(value)
                        : ofTick.apply((Tick) cell.getValue())));
        return column;
    }
}
