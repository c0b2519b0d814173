package ghostlight;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.testing.CommandLine.Result;
import ghostlight.testing.FakeComputer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The scripts behind the README's two commands. */
@EnabledOnOs(OS.LINUX)
class ScriptsTest {
    @TempDir
    Path folder;

    private FakeComputer computer;

    @BeforeEach
    void start() throws IOException {
        computer = new FakeComputer(folder);
        computer.standIn("path/sudo", "exec \"$@\"");
        computer.standIn("path/dpkg-query", "echo installed libgtk-3-0t64");
    }

    @ParameterizedTest
    @CsvSource({
        "none, true, openjdk-17-jdk maven",
        "11, true, openjdk-17-jdk maven",
        "none, false, default-jdk maven",
        "21, true, maven"
    })
    void setupInstallsAJdkThatIsNewEnough(String present, boolean offers17, String installed) throws Exception {
        if (!present.equals("none")) {
            installJdk("path", present);
        }
        installJdk("offered", "17");
        computer.standIn("path/apt-get", """
                case $* in
                  *--simulate*) %s ;;
                  install*) echo "apt-get $*"; /bin/cp "${0%%/path/*}"/offered/* "${0%%/*}" ;;
                esac""".formatted(offers17));

        Result result = setup();

        assertThat(result.status()).as(result.out()).isZero();
        assertThat(result.out())
                .contains("--no-install-recommends " + installed + " git", "libxtst6")
                .doesNotContain("libgtk");
    }

    @Test
    void setupNamesAnOldJavaHome() throws Exception {
        installJdk("path", "21");
        installJdk("old/bin", "11");
        computer.environment.put("JAVA_HOME", folder.resolve("old").toString());

        assertThat(setup()).isEqualTo(new Result(2, "JAVA_HOME names no JDK 17 or later. Change or unset it.\n", ""));
    }

    @Test
    void runBuildsAgainWhenOnlyJavasOptionsChanged() throws Exception {
        for (String file : List.of(
                "scripts/setup",
                "path/mvn",
                "pom.xml",
                "src/main",
                "sample-data",
                "assets",
                "packaging/jvm.options",
                "packaging/command.options",
                "target/ghostlight.jar")) {
            computer.standIn(file, "");
        }
        installJdk("path", "17");
        assertThat(computer.run("scripts/run", "scripts/run", "discover").out()).doesNotContain("Building");

        Files.setLastModifiedTime(
                folder.resolve("packaging/jvm.options"),
                FileTime.from(Instant.now().plusSeconds(60)));

        assertThat(computer.run("scripts/run", "scripts/run", "discover").out()).contains("Building");
    }

    private Result setup() throws IOException, InterruptedException {
        return computer.run("scripts/setup", "scripts/setup", "window");
    }

    private void installJdk(String bin, String version) throws IOException {
        computer.standIn(bin + "/java", "echo openjdk " + version + ".0.2 2022-01-18");
        computer.standIn(bin + "/javac", "");
    }
}
