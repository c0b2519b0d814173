package ghostlight.store.hosts;

import ghostlight.model.FoundStore;
import java.nio.file.Path;
import java.util.List;

/** Knows where one agent program keeps its memory and its transcripts. */
public interface Host {
    List<FoundStore> find(Environment environment);

    /** Transcript files; none if the store does not lie in this host's layout. */
    List<Path> transcriptsOf(Path store);
}
