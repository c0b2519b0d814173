package ghostlight.store.database;

import ghostlight.model.ServerAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a host's tables are: in a SQLite file, or on a server. */
public interface SqlDatabase {
    Path location();

    /** Null for a file. */
    @Nullable
    ServerAddress server();

    SqlRows begin(Map<String, List<String>> keyColumns, boolean writing);
}
