package ghostlight.onnx;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Ghostlight's place in the folder where this system keeps what can be fetched or computed again. */
final class UserCache {
    private UserCache() {}

    static Path folder() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Path home = Path.of(System.getProperty("user.home"));
        if (system.startsWith("windows")) {
            return named("LOCALAPPDATA").orElse(home.resolve("AppData/Local")).resolve("Ghostlight/Cache");
        }
        if (system.startsWith("mac")) {
            return home.resolve("Library/Caches/Ghostlight");
        }
        return named("XDG_CACHE_HOME").orElse(home.resolve(".cache")).resolve("ghostlight");
    }

    private static Optional<Path> named(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
