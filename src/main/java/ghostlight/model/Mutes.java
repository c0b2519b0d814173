package ghostlight.model;

import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What is switched off for one store: rules by id, and files or folders by their path in it, where {@code *} stands for any text. */
public record Mutes(Set<String> rules, Set<String> paths) {
    public static final Mutes NONE = new Mutes(Set.of(), Set.of());

    public Mutes {
        rules = Set.copyOf(rules);
        paths = Set.copyOf(paths);
    }

    public boolean covers(String file) {
        return paths.stream().anyMatch(path -> matches(path.replace('\\', '/').replaceAll("^\\./|/$", ""), file));
    }

    private static boolean matches(String path, String file) {
        return file.matches(
                Arrays.stream(path.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*"))
                        + "(?:/.*)?");
    }
}
