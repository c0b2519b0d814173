package ghostlight.model;

import org.jspecify.annotations.Nullable;

/** Where a person says that a foreign table keeps its memories. {@code table} is empty for a JSON or CSV file. */
public record Columns(
        String table,
        String text,
        @Nullable String time,
        @Nullable String scope) {}
