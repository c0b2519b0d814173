package ghostlight.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The store is a table in which no column is known to hold the text, so a person must point at it. */
public final class ColumnsNeededException extends GhostlightException {
    private static final long serialVersionUID = 1L;

    private final transient Map<String, List<String>> tables;

    public ColumnsNeededException(Message explanation, Map<String, List<String>> tables) {
        super(explanation);
        this.tables = Collections.unmodifiableMap(new LinkedHashMap<>(tables));
    }

    /** The columns of each table. A JSON or CSV file is one table, with an empty name. */
    public Map<String, List<String>> tables() {
        return tables;
    }
}
