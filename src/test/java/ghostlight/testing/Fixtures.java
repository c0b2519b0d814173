package ghostlight.testing;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Stores and transcripts under {@code src/test/resources/fixtures}, and ways to compare them. */
public final class Fixtures {
    private Fixtures() {}

    /** The fixture itself, which must only be read. */
    public static Path path(String name) {
        try {
            return Path.of(Objects.requireNonNull(Fixtures.class.getResource("/fixtures/" + name), name)
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(name, e);
        }
    }

    /** Copies a fixture file or folder into {@code folder}, and returns the copy. */
    public static Path copy(String name, Path folder) throws IOException {
        Path source = path(name);
        Path copy = Files.createDirectories(folder).resolve(source.getFileName().toString());
        try (Stream<Path> paths = Files.walk(source)) {
            for (Path path : paths.toList()) {
                Files.copy(path, copy.resolve(source.relativize(path).toString()));
            }
        }
        return copy;
    }

    /** Every file's bytes, one character each, by relative path; {@code .ghostlight} is left out. */
    public static Map<String, String> bytesOf(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(path).toString().replace('\\', '/');
                if (!name.contains(".ghostlight/")) {
                    files.put(name, Files.readString(path, StandardCharsets.ISO_8859_1));
                }
            }
        }
        return files;
    }
}
