package ghostlight.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The store changed in a way that conflicts with the edits, and nothing was applied. */
public final class ConflictException extends GhostlightException {
    private static final long serialVersionUID = 1L;

    /** A memory as it was reviewed, and what stands there now; null if nothing like it does. Secrets are masked. */
    public record Versions(
            Place place, String reviewed, @Nullable String now) {}

    private final transient List<Versions> versions;

    public ConflictException(Message explanation, List<Versions> versions) {
        super(explanation);
        this.versions = List.copyOf(versions);
    }

    public List<Versions> versions() {
        return versions;
    }
}
