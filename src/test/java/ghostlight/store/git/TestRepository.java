package ghostlight.store.git;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.store.TestStores;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real git repository with commits on chosen days. */
record TestRepository(Path folder) {
    void commit(String day, String file, String text) throws Exception {
        TestStores.write(folder, file, text);
        git(day, "add", ".");
        git(day, "commit", "--message=Notes");
    }

    String git(String day, String... arguments) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.org"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_AUTHOR_DATE", day + "T00:00:00Z");
        Process git = builder.start();
        String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }
}
