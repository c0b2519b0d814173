package ghostlight.bench.peers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A whole process, and the JSON that it printed. */
record Run(Duration time, JsonNode result) {
    /** Empty if it was stopped at the limit. */
    static Optional<Run> of(List<String> command, Path scratch, Duration limit)
            throws IOException, InterruptedException {
        Path result = scratch.resolve("result.json");
        Path errors = scratch.resolve("errors.txt");
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(result.toFile())
                .redirectError(errors.toFile())
                .start();
        process.getOutputStream().close();
        if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
            process.destroyForcibly().waitFor();
            return Optional.empty();
        }
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        if (process.exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(errors));
        }
        return Optional.of(new Run(time, new ObjectMapper().readTree(result.toFile())));
    }
}
