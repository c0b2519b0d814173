package ghostlight.ui.columns;

import ghostlight.model.Columns;
import ghostlight.model.ForeignTable;
import ghostlight.model.ForeignTable.Field;
import ghostlight.text.TimeColumn;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** A choice of table and columns in the making. It starts from the earlier choice, or from a guess. */
final class ColumnsModel {
    /** Stands for no column. */
    static final Field NONE = new Field("", "");

    private static final TimeColumn TIMES = new TimeColumn(List.of());

    final List<ForeignTable> tables;
    final ObjectProperty<ForeignTable> table = new SimpleObjectProperty<>();
    final ObjectProperty<Field> text = new SimpleObjectProperty<>(NONE);
    final ObjectProperty<Field> time = new SimpleObjectProperty<>(NONE);
    final ObjectProperty<Field> scope = new SimpleObjectProperty<>(NONE);

    ColumnsModel(List<ForeignTable> tables, Optional<Columns> earlier) {
        this.tables = tables;
        table.set(tables.stream()
                .max(Comparator.comparingInt(each -> letters(wordiest(each))))
                .orElseThrow());
        table.subscribe(this::guess);
        earlier.ifPresent(this::restore);
    }

    /** The fields that have a name to be chosen by. */
    List<Field> fields() {
        return table.get().fields().stream()
                .filter(field -> !field.name().isEmpty())
                .toList();
    }

    Columns columns() {
        return new Columns(table.get().name(), text.get().name(), nameOf(time.get()), nameOf(scope.get()));
    }

    private void guess(ForeignTable chosen) {
        text.set(wordiest(chosen));
        time.set(fields().stream().filter(ColumnsModel::isTime).findFirst().orElse(NONE));
        scope.set(NONE);
    }

    private void restore(Columns earlier) {
        tables.stream()
                .filter(each -> each.name().equals(earlier.table()))
                .findFirst()
                .ifPresent(same -> {
                    table.set(same);
                    named(earlier.text()).ifPresent(text::set);
                    time.set(named(earlier.time()).orElse(NONE));
                    scope.set(named(earlier.scope()).orElse(NONE));
                });
    }

    private Optional<Field> named(@Nullable String name) {
        return fields().stream()
                .filter(field -> field.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static Field wordiest(ForeignTable table) {
        return table.fields().stream()
                .filter(field -> !field.name().isEmpty())
                .max(Comparator.comparingInt(ColumnsModel::letters))
                .orElse(NONE);
    }

    /** An id or a hash is long too, but has neither spaces nor Chinese. */
    private static int letters(Field field) {
        boolean prose =
                !isTime(field) && field.example().codePoints().anyMatch(c -> c == ' ' || Character.isIdeographic(c));
        return prose
                ? (int) field.example().codePoints().filter(Character::isLetter).count()
                : 0;
    }

    private static boolean isTime(Field field) {
        return TIMES.read(field.example()).isPresent() || TIMES.isAmbiguous(field.example());
    }

    private static @Nullable String nameOf(Field field) {
        return field.equals(NONE) ? null : field.name();
    }
}
