package ghostlight.ui.welcome;

import java.nio.file.Path;
import java.util.Set;

/** Short names for paths. */
public final class StoreNames {
    private static final Set<String> SAYS_NOTHING = Set.of("memory", "workspace", "store");

    private StoreNames() {}

    /** Hosts call every store the same, so such a name gets its folder's name before it. */
    public static String of(Path store) {
        Path path = store.toAbsolutePath().normalize();
        int count = path.getNameCount();
        if (count == 0) {
            return path.toString();
        }
        boolean vague = count > 1 && SAYS_NOTHING.contains(path.getFileName().toString());
        return path.subpath(vague ? count - 2 : count - 1, count).toString();
    }

    public static String shortPath(Path path) {
        Path home = Path.of(System.getProperty("user.home"));
        return (path.startsWith(home) ? Path.of("~").resolve(home.relativize(path)) : path).toString();
    }
}
