package ghostlight.bench.peers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a peer with no network, no settings, and no files of the user's: sleepsweet follows the paths in memories. */
record Sandbox(Path peers) {
    /** Where the peer sees the scratch folder, which is its home and its working folder. */
    static final String HOME = "/peer";

    List<String> command(Path scratch, String program, String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(peers.resolve("bin/bwrap").toString(), "--unshare-all", "--die-with-parent", "--clearenv"));
        for (String folder : List.of("/usr", "/bin", "/lib", "/lib64", peers.toString())) {
            command.addAll(List.of("--ro-bind-try", folder, folder));
        }
        command.addAll(List.of("--dev", "/dev", "--proc", "/proc", "--bind", scratch.toString(), HOME));
        command.addAll(List.of("--chdir", HOME, "--setenv", "HOME", HOME, "--setenv", "PATH", "/usr/bin:/bin"));
        command.add(peers.resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        return command;
    }
}
