package ghostlight.store.database;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All of a row, as text. A column that is null is absent.
 *
 * @param types the store's own note on how to write a column that is not plain text
 */
public record Row(Map<String, String> values, Map<String, String> types) {
    public static final Row EMPTY = new Row(Map.of(), Map.of());

    public Row {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
        Map<String, String> used = new TreeMap<>(types);
        used.keySet().retainAll(values.keySet());
        types = Collections.unmodifiableMap(used);
    }

    public Optional<String> get(String column) {
        return Optional.ofNullable(values.get(column));
    }

    /** The column keeps its type. */
    public Row with(String column, @Nullable String value) {
        return with(column, value, types.get(column));
    }

    public Row with(String column, @Nullable String value, @Nullable String type) {
        Map<String, String> newValues = new HashMap<>(values);
        Map<String, String> newTypes = new HashMap<>(types);
        newValues.compute(column, (name, old) -> value);
        newTypes.compute(column, (name, old) -> type);
        return new Row(newValues, newTypes);
    }

    public Row withColumnOf(Row other, String column) {
        return with(column, other.values.get(column), other.types.get(column));
    }

    public List<String> columnsThatDifferFrom(Row other) {
        return Stream.concat(values.keySet().stream(), other.values.keySet().stream())
                .distinct()
                .filter(column -> !get(column).equals(other.get(column))
                        || !Objects.equals(types.get(column), other.types.get(column)))
                .toList();
    }
}
