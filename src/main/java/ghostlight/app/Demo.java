package ghostlight.app;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A copy of the sample data in a temporary folder, with a workspace of its own. */
final class Demo {
    /** The day on which the sample's story is told. */
    private static final Instant NOW = Instant.parse("2026-12-01T09:00:00Z");

    private final Path folder;

    private Demo(Path folder) {
        this.folder = folder;
    }

    static Demo unpack(Locale language) {
        String sample = "/ghostlight/sample-data/" + (language.getLanguage().equals("zh") ? "zh" : "en");
        try {
            Demo demo = new Demo(Files.createTempDirectory("ghostlight-demo-"));
            Runtime.getRuntime().addShutdownHook(new Thread(demo::delete));
            URI location = Objects.requireNonNull(Demo.class.getResource(sample), sample)
                    .toURI();
            if (location.getScheme().equals("jar")) {
                try (FileSystem jar = FileSystems.newFileSystem(location, Map.of())) {
                    demo.copyFrom(jar.getPath(sample));
                }
            } else {
                demo.copyFrom(Path.of(location));
            }
            return demo;
        } catch (IOException | URISyntaxException e) {
            throw new GhostlightException(
                    Message.of("app.demoFailed", System.getProperty("java.io.tmpdir"), e.toString()), e);
        }
    }

    AuditOptions options() {
        return AuditOptions.of(folder.resolve("workspace"), List.of(folder.resolve("transcripts")))
                .withNow(NOW)
                .withEngine(EngineChoice.BUILTIN);
    }

    Path home() {
        return folder.resolve("home");
    }

    void delete() {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException | UncheckedIOException e) {
            // Already gone, or left for the system to clear with its other temporary files.
        }
    }

    private void copyFrom(Path sample) throws IOException {
        try (Stream<Path> paths = Files.walk(sample)) {
            for (Path source : paths.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(sample.relativize(source).toString());
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(source));
            }
        }
    }
}
