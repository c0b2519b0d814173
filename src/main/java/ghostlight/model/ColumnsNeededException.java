package ghostlight.model;

import java.util.List;

/** The store is a table in which no column is known to hold the text, so a person must point at it. */
public final class ColumnsNeededException extends GhostlightException {
    private static final long serialVersionUID = 1L;

    private final transient List<ForeignTable> tables;

    public ColumnsNeededException(Message explanation, List<ForeignTable> tables) {
        super(explanation);
        this.tables = List.copyOf(tables);
    }

    /** At least one, and each has a field. */
    public List<ForeignTable> tables() {
        return tables;
    }
}
