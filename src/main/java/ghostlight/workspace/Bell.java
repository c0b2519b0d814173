package ghostlight.workspace;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** A file by which one process tells a window in another that the workspace holds news of a store. */
public record Bell(Path file) {
    public void ring() {
        try {
            Files.writeString(file, Instant.now().toString());
        } catch (IOException e) {
            throw new GhostlightException(Message.of("workspace.unusable", file, e.toString()), e);
        }
    }
}
