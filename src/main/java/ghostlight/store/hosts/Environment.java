package ghostlight.store.hosts;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A user's home folder and environment variables. */
public record Environment(Path home, Map<String, String> variables) {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");

    Optional<Path> pathIn(String variable) {
        return path(variables.getOrDefault(variable, ""));
    }

    /** A path as a setting spells it, with {@code ~} and <code>${NAME}</code>. */
    Optional<Path> path(String setting) {
        String expanded = VARIABLE.matcher(setting.strip())
                .replaceAll(name -> Matcher.quoteReplacement(variables.getOrDefault(name.group(1), name.group())));
        if (expanded.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    home.resolve(expanded.replaceFirst("^~(?:[/\\\\]|$)", "")).normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
