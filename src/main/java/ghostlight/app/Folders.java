package ghostlight.app;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where Ghostlight keeps its own files: the workspace and settings, the models, the logs, and the history of stores on
 * servers, which has to outlive the workspace. */
public record Folders(Path home, Path models, Path logs, Path servers) {
    private static final String NAME = "Ghostlight";

    /** The folders given, else those that the environment names, else the platform's usual ones. */
    public static Folders resolve(@Nullable Path home, @Nullable Path models, Map<String, String> environment) {
        Folders usual = usual(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), environment);
        return new Folders(
                home != null ? home : variable(environment, "GHOSTLIGHT_HOME", usual.home),
                models != null ? models : variable(environment, "GHOSTLIGHT_MODELS", usual.models),
                usual.logs,
                variable(environment, "GHOSTLIGHT_SERVERS", usual.servers));
    }

    static Folders usual(String system, Path user, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            Path local = variable(environment, "LOCALAPPDATA", user.resolve("AppData/Local"))
                    .resolve(NAME);
            return new Folders(
                    local.resolve("workspace"),
                    local.resolve("models"),
                    local.resolve("logs"),
                    local.resolve("servers"));
        }
        if (system.startsWith("Mac")) {
            Path library = user.resolve("Library");
            return new Folders(
                    library.resolve("Application Support").resolve(NAME),
                    library.resolve("Caches").resolve(NAME).resolve("models"),
                    library.resolve("Logs").resolve(NAME),
                    library.resolve("Application Support").resolve(NAME + " servers"));
        }
        Path data = variable(environment, "XDG_DATA_HOME", user.resolve(".local/share"));
        return new Folders(
                data.resolve("ghostlight"),
                variable(environment, "XDG_CACHE_HOME", user.resolve(".cache")).resolve("ghostlight/models"),
                variable(environment, "XDG_STATE_HOME", user.resolve(".local/state"))
                        .resolve("ghostlight"),
                data.resolve("ghostlight-servers"));
    }

    private static Path variable(Map<String, String> environment, String name, Path otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isBlank() ? otherwise : Path.of(value);
    }
}
