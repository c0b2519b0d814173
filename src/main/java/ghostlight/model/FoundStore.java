package ghostlight.model;

import java.nio.file.Path;
import java.util.List;

/** A store found on this computer, with the transcripts of its host. */
public record FoundStore(StoreInfo info, List<Path> transcripts) {
    public FoundStore {
        transcripts = List.copyOf(transcripts);
    }
}
