package ghostlight.store.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a program that {@code scripts/hosts} installed, in a throw-away home and with no telemetry. */
public record InstalledHost(String name, Path home) {
    public static final Map<String, String> NO_TELEMETRY = Map.of(
            "DO_NOT_TRACK",
            "1",
            "OPENCLAW_NO_AUTO_UPDATE",
            "1",
            "MEM0_TELEMETRY",
            "false",
            "GRAPHITI_TELEMETRY_ENABLED",
            "false");

    public Path file(String path) {
        String folder = System.getenv("GHOSTLIGHT_HOSTS");
        assertThat(folder).as("GHOSTLIGHT_HOSTS; run scripts/test-hosts").isNotNull();
        Path file = Path.of(folder, name, path);
        assertThat(file).as("Run scripts/hosts/%s", name).exists();
        return file;
    }

    public ProcessBuilder command(Object... words) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(words).map(Object::toString).toList()).directory(home.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().putAll(NO_TELEMETRY);
        builder.environment().putAll(Map.of("HOME", home.toString(), "LC_ALL", "C.UTF-8"));
        return builder.redirectError(home.resolve("stderr.log").toFile());
    }

    /** Its standard output. */
    public String run(Object... words) throws IOException, InterruptedException {
        Path output = home.resolve("stdout.log");
        Process process = command(words).redirectOutput(output.toFile()).start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("ended").isTrue();
            assertThat(process.exitValue())
                    .as(Files.readString(home.resolve("stderr.log")))
                    .isZero();
            return Files.readString(output);
        } finally {
            process.destroyForcibly();
        }
    }
}
