package ghostlight.testing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a copy of one of the project's scripts, on a PATH that holds only a few plain tools and the test's stand-ins. */
public final class FakeComputer {
    private static final List<String> TOOLS = List.of("bash", "env", "grep", "find", "dirname", "readlink");

    public final Map<String, String> environment = new HashMap<>();
    private final Path root;

    public FakeComputer(Path root) throws IOException {
        this.root = root;
        Path bin = Files.createDirectories(root.resolve("path"));
        for (String tool : TOOLS) {
            Path usual = Path.of("/usr/bin", tool);
            Files.createSymbolicLink(bin.resolve(tool), Files.exists(usual) ? usual : Path.of("/bin", tool));
        }
        environment.put("PATH", bin.toString());
    }

    /** Those under {@code path/} are on the PATH. */
    public void standIn(String file, String commands) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), "#!/bin/sh\n" + commands + "\n");
        Files.setPosixFilePermissions(root.resolve(file), PosixFilePermissions.fromString("rwx------"));
    }

    /** The result's {@code out} holds both streams. */
    public CommandLine.Result run(String script, String installedAs, String... arguments)
            throws IOException, InterruptedException {
        Path copy = root.resolve(installedAs);
        Files.createDirectories(copy.getParent());
        Files.copy(Path.of(script), copy, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
        List<String> words = new ArrayList<>(List.of(copy.toString()));
        words.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new CommandLine.Result(process.waitFor(), output, "");
    }
}
