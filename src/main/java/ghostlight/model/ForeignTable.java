package ghostlight.model;

import java.util.List;

/** A table in which a person can point at {@link Columns}. A JSON or CSV file is one table, with an empty name. */
public record ForeignTable(String name, List<Field> fields) {
    /** {@code example} is a value from one of the first rows, or empty. */
    public record Field(String name, String example) {}

    public ForeignTable {
        fields = List.copyOf(fields);
    }

    public List<String> fieldNames() {
        return fields.stream().map(Field::name).toList();
    }
}
