package ghostlight.store.git;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs git, such that no remote is asked and reading the history runs nothing that the repository configures. */
public final class GitCommand {
    static final String AUTHOR = "Ghostlight";

    private static final int TIMEOUT_SECONDS = 20;
    private static final int MAX_OUTPUT_BYTES = 16 << 20;
    private static final List<String> OPTIONS = List.of(
            "--no-pager",
            "--literal-pathspecs",
            "--no-optional-locks",
            "-c",
            "core.fsmonitor=false",
            "-c",
            "core.quotePath=false",
            "-c",
            "log.follow=false",
            "-c",
            "user.name=" + AUTHOR,
            "-c",
            "user.email=ghostlight@localhost");

    private GitCommand() {}

    /** The output, cut off at a limit; empty if git is missing, fails or takes too long. */
    public static Optional<String> run(Path folder, List<String> arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(List.of("git", "-C", folder.toString()), OPTIONS, arguments)
                        .flatMap(List::stream)
                        .toList());
        Map<String, String> environment =
                builder.redirectError(ProcessBuilder.Redirect.DISCARD).environment();
        environment.keySet().removeIf(name -> name.startsWith("GIT_"));
        // A partial clone would fetch what it lacks, by a command of the repository's choosing.
        environment.put("GIT_NO_LAZY_FETCH", "1");
        environment.put("GIT_ALLOW_PROTOCOL", "none");
        try {
            return output(builder.start());
        } catch (IOException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    private static Optional<String> output(Process git) throws IOException, InterruptedException {
        CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS).execute(git::destroy);
        try (InputStream out = git.getInputStream()) {
            byte[] bytes = out.readNBytes(MAX_OUTPUT_BYTES);
            boolean usable = bytes.length == MAX_OUTPUT_BYTES || git.waitFor() == 0;
            return usable ? Optional.of(new String(bytes, StandardCharsets.UTF_8)) : Optional.empty();
        } finally {
            git.destroy();
        }
    }
}
