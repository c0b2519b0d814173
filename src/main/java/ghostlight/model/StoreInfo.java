package ghostlight.model;

import java.nio.file.Path;

/** Which store is open. {@code kind} is a stable id, such as {@code openclaw}; {@code location} is absolute. */
public record StoreInfo(String kind, Message kindName, Path location) {
    /** Whether a person can say which of its columns hold the memories. */
    public boolean isTable() {
        return kind.equals("ledger") || kind.equals("sqlite-table");
    }
}
