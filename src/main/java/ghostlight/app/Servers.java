package ghostlight.app;

import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Message;
import ghostlight.model.ServerAddress;
import ghostlight.model.ServerStore;
import ghostlight.model.ServerUrl;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.store.database.Login;
import ghostlight.workspace.PrivateFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stores on database servers. Each has a folder on this computer, which holds its URL and its history and stands for it
 * wherever a store is a path. Passwords stay in memory.
 */
public final class Servers {
    public static final String PASSWORD_VARIABLE = "GHOSTLIGHT_DB_PASSWORD";

    private static final String URL_FILE = "ghostlight-server-v1.txt";

    private final Path folder;
    private final Map<String, String> environment;
    private final Map<List<String>, String> passwords = new ConcurrentHashMap<>();
    /** Another process may save another user or scope for the same store. */
    private final Map<Path, ServerAddress> connected = new ConcurrentHashMap<>();

    Servers(Path folder, Map<String, String> environment) {
        this.folder = folder.toAbsolutePath().normalize();
        this.environment = environment;
    }

    /** Connects, and lists the stores there: at least one. Nothing is saved. */
    public List<ServerStore> test(ServerUrl url) {
        ServerAddress address = url.address();
        Login login = url.password().isEmpty() ? loginTo(address) : new Login(address, url.password());
        List<ServerStore> stores = Stores.kindOf(address).storesOn(login);
        if (stores.isEmpty()) {
            throw new GhostlightException(Message.of("database.noStore", address.toString()));
        }
        passwords.put(accountOf(address), login.password());
        return stores;
    }

    /** Connects, and returns the path by which to open the one store there. */
    public Path connect(ServerUrl url) {
        List<ServerStore> stores = test(url);
        if (stores.size() > 1) {
            String tables = stores.stream()
                    .map(store -> store.address().option(ServerAddress.TABLE))
                    .collect(Collectors.joining(", "));
            throw new GhostlightException(
                    Message.of("database.severalStores", url.address().toString(), tables));
        }
        ServerAddress address = stores.get(0).address();
        Path own = folderOf(address);
        try {
            Path staged = Files.createTempFile(PrivateFolder.create(own), "staged", null);
            Files.writeString(staged, address + "\n");
            Files.move(staged, own.resolve(URL_FILE), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new GhostlightException(Message.of("workspace.unusable", own, e.toString()), e);
        }
        connected.put(own, address);
        return own;
    }

    /** The server that a path stands for, if it stands for one. */
    public Optional<ServerAddress> at(Path store) {
        if (connected.containsKey(store)) {
            return Optional.of(connected.get(store));
        }
        // A folder from elsewhere must not be able to have a password sent to a server of its choosing.
        if (!store.toAbsolutePath().normalize().startsWith(folder)) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    ServerUrl.parse(Files.readString(store.resolve(URL_FILE))).address());
        } catch (IOException | GhostlightException e) {
            return Optional.empty();
        }
    }

    Optional<Store> open(Path store) {
        return at(store)
                .map(address -> Stores.kindOf(address)
                        .open(loginTo(address), store.toAbsolutePath().normalize()));
    }

    private Login loginTo(ServerAddress address) {
        String password = Stream.of(
                        passwords.get(accountOf(address)),
                        environment.get(PASSWORD_VARIABLE),
                        environment.get(address.engine().passwordVariable))
                .filter(given -> given != null && !given.isEmpty())
                .findFirst()
                .orElse("");
        return new Login(address, password);
    }

    private static List<String> accountOf(ServerAddress address) {
        return List.of(address.engine().scheme, address.host(), Integer.toString(address.port()), address.user());
    }

    /** The same whoever logs in and however, so that the history is found again. Its name is for people. */
    private Path folderOf(ServerAddress address) {
        String table = address.option(ServerAddress.TABLE);
        String host = Set.of("127.0.0.1", "[::1]").contains(address.host()) ? "localhost" : address.host();
        String key =
                Keys.of("", address.engine().scheme, host, Integer.toString(address.port()), address.database(), table);
        String name = (table.isEmpty() ? address.engine().scheme : table) + "@" + host;
        return folder.resolve(key).resolve(name.replaceAll("[^\\w@.-]", "_"));
    }
}
