package ghostlight.model;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which store is open. {@code kind} is a stable id, such as {@code openclaw}; {@code location} is absolute. */
public record StoreInfo(
        String kind,
        Message kindName,
        Path location,
        @Nullable ServerAddress server) {
    public StoreInfo(String kind, Message kindName, Path location) {
        this(kind, kindName, location, null);
    }

    /** Where a person would say that it is. The location of a store on a server is only the folder of its history. */
    public String address() {
        return Objects.requireNonNullElse(server, location).toString();
    }

    /** Whether a person can say which of its columns hold the memories. */
    public boolean isTable() {
        return kind.equals("ledger") || kind.equals("sqlite-table");
    }
}
