package ghostlight.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Progress;
import java.nio.file.Path;

/** The models of the catalogue, for host tests. Ghostlight's own installer fetches them, once. */
public final class RealModels {
    private static boolean installed;

    private RealModels() {}

    public static synchronized Path folder() {
        String hosts = System.getenv("GHOSTLIGHT_HOSTS");
        assertThat(hosts).as("GHOSTLIGHT_HOSTS; run scripts/test-hosts").isNotNull();
        Path folder = Path.of(hosts, "models");
        if (!installed) {
            new Installer(folder, System.getenv()).install(Catalogue.MODELS, Progress.NONE);
            installed = true;
        }
        return folder;
    }
}
