package ghostlight;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real entry point, in a process of its own. */
@EnabledOnOs(OS.LINUX)
class MainTest {
    @TempDir
    Path folder;

    @Test
    void chineseNamesAndTextSurviveTheCLocaleAndCommandsLoadNoJavaFx() throws Exception {
        Path store = Files.writeString(folder.resolve("记忆.md"), "- 小林住在杭州。\n");
        Path loaded = folder.resolve("classes.txt");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Duser.home=" + folder,
                        "-Xlog:class+load:file=" + loaded,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "audit",
                        store.toString(),
                        "--format",
                        "json")
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().clear();
        builder.environment().putAll(Map.of("LC_ALL", "C", "HOME", folder.toString()));

        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(new ObjectMapper().readTree(output).at("/memories/0").toString())
                .contains("小林住在杭州。", "记忆.md");
        assertThat(Files.readString(loaded))
                .contains("ghostlight.cli.AuditJson")
                .doesNotContain(" javafx.", " ai.onnxruntime.");
    }
}
