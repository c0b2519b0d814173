package ghostlight.store.table;

import ghostlight.model.Columns;
import ghostlight.model.ColumnsNeededException;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.database.SqliteRows;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table with the columns that a person pointed at, as the table spells them. */
record ChosenTable(
        TableShape shape,
        String text,
        @Nullable String time,
        @Nullable String scope) {
    private static final int MAX_NAMED = 60;

    /** Throws {@link ColumnsNeededException} unless the choice fits exactly one table. */
    static ChosenTable in(SqliteRows rows, String file, @Nullable Columns chosen) {
        List<TableShape> tables = TableShape.allIn(rows);
        if (tables.isEmpty()) {
            throw new GhostlightException(Message.of("store.notATable", file));
        }
        List<ChosenTable> fitting = chosen == null
                ? List.of()
                : tables.stream().flatMap(table -> fit(table, chosen).stream()).toList();
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        String known = tables.stream()
                .limit(MAX_NAMED)
                .map(table -> table.name() + " (" + String.join(", ", table.columns()) + ")")
                .collect(Collectors.joining("; "));
        throw new ColumnsNeededException(
                Message.of("store.sqlite.choose", file, known),
                tables.stream().map(table -> table.toChooseFrom(rows)).toList());
    }

    private static Optional<ChosenTable> fit(TableShape table, Columns chosen) {
        boolean fits = (chosen.table().isEmpty() || chosen.table().equalsIgnoreCase(table.name()))
                && Stream.of(chosen.time(), chosen.scope())
                        .allMatch(name -> name == null || table.column(name).isPresent());
        return table.column(chosen.text())
                .filter(text -> fits)
                .map(text -> new ChosenTable(
                        table,
                        text,
                        Optional.ofNullable(chosen.time())
                                .flatMap(table::column)
                                .orElse(null),
                        Optional.ofNullable(chosen.scope())
                                .flatMap(table::column)
                                .orElse(null)));
    }

    /** Whether each row has a name under which it can be changed, deleted and put back. */
    boolean isWritable() {
        return shape.key().size() == 1
                && !shape.computed()
                && !shape.key().contains(text)
                && !shape.key().contains(Objects.toString(time, ""));
    }

    String keyColumn() {
        return shape.key().get(0);
    }
}
