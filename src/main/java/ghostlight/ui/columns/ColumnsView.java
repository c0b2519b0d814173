package ghostlight.ui.columns;

import ghostlight.i18n.Messages;
import ghostlight.language.Masking;
import ghostlight.language.Secrets;
import ghostlight.model.Excerpts;
import ghostlight.model.ForeignTable;
import ghostlight.model.ForeignTable.Field;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** One box for each of text, time and scope. A column shows with a value, since its name may say little. */
final class ColumnsView extends VBox {
    private static final int EXAMPLE_LENGTH = 48;

    private final ColumnsModel model;
    private final GridPane form = Forms.form();

    ColumnsView(ColumnsModel model) {
        this.model = model;
        getStyleClass().addAll("settings", "sheet-text");
        if (!model.table.get().name().isEmpty()) {
            ComboBox<ForeignTable> tables =
                    Widgets.withId("columns-table", Forms.choice(model.tables, ForeignTable::name));
            tables.valueProperty().bindBidirectional(model.table);
            Forms.addRow(form, Messages.text("store.columns.table"), tables);
        }
        addBox("columns-text", Messages.text("store.columns.text"), model.text, List.of());
        addBox("columns-time", Messages.text("store.columns.time"), model.time, List.of(ColumnsModel.NONE));
        addBox("columns-scope", Messages.text("store.columns.scope"), model.scope, List.of(ColumnsModel.NONE));
        getChildren().addAll(Widgets.paragraph(Messages.text("store.columns.hint"), "muted"), form);
    }

    private void addBox(String id, String label, ObjectProperty<Field> chosen, List<Field> first) {
        ComboBox<Field> box = Widgets.withId(id, Forms.choice(List.of(), ColumnsView::describe));
        model.table.subscribe(table -> {
            Field guess = chosen.get();
            box.getItems()
                    .setAll(Stream.concat(first.stream(), model.fields().stream())
                            .toList());
            box.setValue(guess);
        });
        // New items clear the box for a moment, which is no choice.
        box.valueProperty().subscribe(field -> Optional.ofNullable(field).ifPresent(chosen::set));
        Forms.addRow(form, label, box);
    }

    private static String describe(Field field) {
        if (field.equals(ColumnsModel.NONE)) {
            return Messages.text("store.columns.none");
        }
        String example =
                Excerpts.shorten(Masking.labelled(field.name(), Secrets.mask(field.example())), EXAMPLE_LENGTH);
        return example.isEmpty() ? field.name() : Messages.text("store.columns.example", field.name(), example);
    }
}
