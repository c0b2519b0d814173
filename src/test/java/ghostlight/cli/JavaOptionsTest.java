package ghostlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.testing.FakeComputer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaOptionsTest {
    private static final List<String> PLAIN =
            List.of("/usr/bin/java", "-Xmx1g", "-Duser.home=/h", "-jar", "out/ghostlight.jar", "audit", "notes");

    @Test
    void aPlainStartGetsTheShippedOptionsOnce() throws IOException {
        List<String> missing = JavaOptions.missingFrom(PLAIN, Map.of());
        List<String> restarted = new ArrayList<>(PLAIN);
        restarted.addAll(1, missing);

        assertThat(missing).contains("-XX:TieredStopAtLevel=1").noneMatch(option -> option.endsWith(".jsa"));
        assertThat(JavaOptions.missingFrom(restarted, Map.of())).isEmpty();
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({
        "audit, true",
        "export-log, true",
        "--demo, false",
        "src, false",
        "bolt://db, false",
        "notes.md, false",
        "'', false"
    })
    void theJarAndTheLauncherGiveOnlyACommandTheCollectorThatPauses(String first, boolean gets, @TempDir Path folder)
            throws Exception {
        List<String> missing = JavaOptions.missingFrom(List.of("java", "-jar", "g.jar", first), Map.of());
        FakeComputer computer = new FakeComputer(folder);
        computer.standIn("lib/runtime/bin/java", "echo \"$@\"");
        String launched = computer.run("packaging/linux/ghostlight", "bin/ghostlight", first)
                .out();

        assertThat(missing.contains("-XX:+UseParallelGC")).isEqualTo(gets);
        assertThat(launched).contains("jvm.options");
        assertThat(launched.contains("command.options")).isEqualTo(gets);
    }

    @Test
    void anArchiveBesideTheJarIsUsed(@TempDir Path folder) throws IOException {
        Path archive = Files.createFile(folder.resolve("g.jsa"));

        assertThat(JavaOptions.missingFrom(
                        List.of("java", "-jar", folder.resolve("g.jar").toString()), Map.of()))
                .contains("-XX:SharedArchiveFile=" + archive);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java -XX:+UseZGC -jar g.jar",
                "java @options -jar g.jar",
                "java -agentlib:jdwp -jar g.jar",
                "java -cp g.jar ghostlight.Main audit -jar",
                "ghostlight -jar x"
            })
    void anyOtherStartIsLeftAlone(String commandLine) throws IOException {
        assertThat(JavaOptions.missingFrom(List.of(commandLine.split(" ")), Map.of()))
                .isEmpty();
    }

    @Test
    void tuningInTheEnvironmentIsKept() throws IOException {
        assertThat(JavaOptions.missingFrom(PLAIN, Map.of("JAVA_TOOL_OPTIONS", "-Xmx8g -XX:+UseZGC")))
                .isEmpty();
    }
}
