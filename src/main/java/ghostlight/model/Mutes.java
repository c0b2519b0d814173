package ghostlight.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    /** Treats the memories in those paths as an archive, which is neither flagged nor evidence. */
    public List<Memory> setAside(List<Memory> memories) {
        Map<String, Boolean> covered = new HashMap<>();
        return memories.stream()
                .map(memory -> memory.standing() != Standing.RETIRED
                                && covered.computeIfAbsent(memory.place().file(), this::covers)
                        ? memory.withStanding(Standing.ARCHIVE)
                        : memory)
                .toList();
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
