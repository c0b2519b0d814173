package ghostlight.store.hosts;

import ghostlight.model.FoundStore;
import ghostlight.store.StoreFiles;
import ghostlight.store.hermes.HermesStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Hermes keeps a {@code memories} folder in its home, and one in each profile. */
public final class HermesHost implements Host {
    @Override
    public List<FoundStore> find(Environment environment) {
        Stream<Path> homes = Stream.of(
                        environment.pathIn("HERMES_HOME"),
                        environment.path(".hermes"),
                        environment.pathIn("LOCALAPPDATA").map(data -> data.resolve("hermes")))
                .flatMap(Optional::stream);
        return Host.found(
                homes.flatMap(
                        home -> Stream.concat(Stream.of(home), StoreFiles.entries(home.resolve("profiles")).stream())),
                HermesStore::open);
    }
}
