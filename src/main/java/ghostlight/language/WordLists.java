package ghostlight.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads word lists: entries separated by commas or line ends, under optional {@code [section]} lines; # starts a comment line. */
public final class WordLists {
    private WordLists() {}

    /** Every entry of a resource that lies beside {@code owner}. */
    public static Set<String> entries(Class<?> owner, String resource) {
        return sections(owner, resource).values().stream()
                .flatMap(List::stream)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The entries by section, in the file's order. Those above the first section are under "". */
    public static Map<String, List<String>> sections(Class<?> owner, String resource) {
        Map<String, List<String>> sections = new LinkedHashMap<>();
        String section = "";
        for (String line : read(owner, resource).lines().map(String::strip).toList()) {
            if (line.startsWith("[") && line.endsWith("]")) {
                section = line.substring(1, line.length() - 1);
            } else if (!line.startsWith("#")) {
                for (String entry : line.split(",", -1)) {
                    if (!entry.isBlank()) {
                        sections.computeIfAbsent(section, unused -> new ArrayList<>())
                                .add(entry.strip());
                    }
                }
            }
        }
        return sections;
    }

    private static String read(Class<?> owner, String resource) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
