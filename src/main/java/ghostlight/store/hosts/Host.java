package ghostlight.store.hosts;

import ghostlight.model.FoundStore;
import ghostlight.model.GhostlightException;
import ghostlight.store.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Knows where one agent program keeps its memory and its transcripts. */
public interface Host {
    List<FoundStore> find(Environment environment);

    /** Transcript files; none if the store does not lie in this host's layout. */
    default List<Path> transcriptsOf(Path store) {
        return List.of();
    }

    /** Those of the places that open as a store, for a host whose transcripts are not read. */
    static List<FoundStore> found(Stream<Path> places, Function<Path, Optional<Store>> open) {
        return places.flatMap(place -> opened(place, open))
                .map(store -> new FoundStore(store.info(), List.of()))
                .toList();
    }

    private static Stream<Store> opened(Path place, Function<Path, Optional<Store>> open) {
        try {
            return open.apply(place).stream();
        } catch (GhostlightException e) {
            return Stream.empty();
        }
    }
}
