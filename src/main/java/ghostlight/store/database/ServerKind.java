package ghostlight.store.database;

import ghostlight.model.ServerStore;
import java.nio.file.Path;
import java.util.List;

/** One kind of database server. A refused login is a {@link PasswordNeededException}. */
public interface ServerKind {
    /** Connects, and lists the stores that the address can mean, each with an address that means it alone. */
    List<ServerStore> storesOn(Login login);

    /** Opens one of them. Its location is {@code folder}, where its history is kept. */
    DatabaseStore open(Login login, Path folder);
}
