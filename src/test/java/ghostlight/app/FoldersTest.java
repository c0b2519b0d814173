package ghostlight.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldersTest {
    private static final Path USER = Path.of("/users/ana");

    @ParameterizedTest
    @CsvSource({
        "Linux, .local/share/ghostlight, .cache/ghostlight/models, .local/state/ghostlight",
        "Mac OS X, Library/Application Support/Ghostlight, Library/Caches/Ghostlight/models, Library/Logs/Ghostlight",
        "Windows 11, AppData/Local/Ghostlight/workspace, AppData/Local/Ghostlight/models, AppData/Local/Ghostlight/logs"
    })
    void eachPlatformHasItsUsualFolders(String system, String home, String models, String logs) {
        Folders usual = Folders.usual(system, USER, Map.of());

        assertThat(usual)
                .isEqualTo(new Folders(USER.resolve(home), USER.resolve(models), USER.resolve(logs), usual.servers()));
        assertThat(usual.servers().startsWith(usual.home())).isFalse();
    }

    @Test
    void anOptionOutranksTheEnvironmentAndTheModelsDoNotFollowTheHome() {
        Folders folders = Folders.resolve(Path.of("/option"), null, Map.of("GHOSTLIGHT_HOME", "/variable"));

        assertThat(folders.home()).isEqualTo(Path.of("/option"));
        assertThat(folders.models())
                .isEqualTo(Folders.resolve(null, null, Map.of()).models());
    }
}
