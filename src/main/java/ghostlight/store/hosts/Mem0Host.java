package ghostlight.store.hosts;

import ghostlight.model.FoundStore;
import ghostlight.store.mem0.Mem0Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Mem0's TypeScript SDK keeps its memories in the home folder, unless the application says otherwise. */
public final class Mem0Host implements Host {
    @Override
    public List<FoundStore> find(Environment environment) {
        Stream<Path> folders =
                Stream.concat(Stream.of(environment.home().resolve(".mem0")), environment.pathIn("MEM0_DIR").stream());
        return Host.found(folders.filter(Files::isDirectory), Mem0Store::openSqlite);
    }
}
