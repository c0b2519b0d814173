package ghostlight.store.ledger;

import ghostlight.model.Columns;
import ghostlight.model.ColumnsNeededException;
import ghostlight.model.ForeignTable;
import ghostlight.model.Keys;
import ghostlight.model.Message;
import ghostlight.store.Warnings;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says which of a record's keys, or a file's headers, is which column: by their usual names, or as a person chose. */
record Headers(@Nullable Columns chosen) {
    static final Headers USUAL = new Headers(null);

    private static final int MAX_NAMED = 30;

    /** The position of each column that is there. */
    Map<Column, Integer> among(List<String> keys) {
        Map<Column, Integer> positions = Column.among(keys);
        if (chosen != null) {
            // In a foreign table, a "status" or a "value" means something else.
            positions.keySet().retainAll(Set.of(Column.ID));
            names().forEach((column, name) ->
                    position(keys, name).ifPresent(position -> positions.put(column, position)));
        }
        return positions;
    }

    /** Throws {@link ColumnsNeededException} unless these, all the keys of a file, include the text and whatever else was chosen. */
    void require(String file, int line, List<ForeignTable.Field> fields) {
        ForeignTable table = new ForeignTable("", fields);
        List<String> keys = table.fieldNames();
        Optional<String> absent = names().values().stream()
                .filter(name -> position(keys, name).isEmpty())
                .findFirst();
        if (absent.isPresent() || !among(keys).containsKey(Column.TEXT)) {
            String known =
                    keys.stream().limit(MAX_NAMED).map(Warnings::shortened).collect(Collectors.joining(", "));
            throw new ColumnsNeededException(
                    Message.of("store.noColumn", file, line, absent.orElse("text"), known), List.of(table));
        }
    }

    private Map<Column, String> names() {
        Map<Column, String> names = new EnumMap<>(Column.class);
        if (chosen != null) {
            names.put(Column.TEXT, chosen.text());
            Optional.ofNullable(chosen.time()).ifPresent(name -> names.put(Column.TIME, name));
            Optional.ofNullable(chosen.scope()).ifPresent(name -> names.put(Column.SCOPE, name));
        }
        return names;
    }

    private static Optional<Integer> position(List<String> keys, String name) {
        return keys.contains(name)
                ? Optional.of(keys.indexOf(name))
                : IntStream.range(0, keys.size())
                        .boxed()
                        .filter(i -> Keys.fold(keys.get(i)).equals(Keys.fold(name)))
                        .findFirst();
    }
}
