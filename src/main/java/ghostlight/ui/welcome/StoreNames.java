package ghostlight.ui.welcome;

import java.nio.file.Path;
import java.util.Set;

/** Short names for paths. */
public final class StoreNames {
    private static final Set<String> SAYS_NOTHING = Set.of("memory", "memories", "store", ".claude");

    private StoreNames() {}

    /** Hosts call every store the same, so such a store goes by its folder's name. */
    public static String of(Path store) {
        Path path = store.toAbsolutePath().normalize();
        int count = path.getNameCount();
        if (count == 0) {
            return path.toString();
        }
        int telling = count - 1;
        while (telling > 0 && SAYS_NOTHING.contains(path.getName(telling).toString())) {
            telling--;
        }
        return path.getName(telling).toString();
    }

    public static String shortPath(Path path) {
        Path home = Path.of(System.getProperty("user.home"));
        return (path.startsWith(home) ? Path.of("~").resolve(home.relativize(path)) : path).toString();
    }
}
