package ghostlight.ui.welcome;

import java.nio.file.Path;
import java.util.Set;

/** Short names for paths. */
public final class StoreNames {
    private static final Set<String> SAYS_NOTHING = Set.of("memory", "store");

    private StoreNames() {}

    /** Hosts call every store the same, so such a store goes by its folder's name. */
    public static String of(Path store) {
        Path path = store.toAbsolutePath().normalize();
        int count = path.getNameCount();
        if (count == 0) {
            return path.toString();
        }
        boolean vague = count > 1 && SAYS_NOTHING.contains(path.getFileName().toString());
        return path.getName(vague ? count - 2 : count - 1).toString();
    }

    public static String shortPath(Path path) {
        Path home = Path.of(System.getProperty("user.home"));
        return (path.startsWith(home) ? Path.of("~").resolve(home.relativize(path)) : path).toString();
    }
}
