package ghostlight.store.hosts;

import ghostlight.model.FoundStore;
import ghostlight.store.mem0.python.Mem0Python;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Mem0's Python SDK keeps its history in the home folder, and by default its memories in {@code /tmp/qdrant} on every system. */
public final class Mem0PythonHost implements Host {
    @Override
    public List<FoundStore> find(Environment environment) {
        Path folder = environment.pathIn("MEM0_DIR").orElse(environment.home().resolve(".mem0"));
        if (!Files.isRegularFile(folder.resolve("history.db"))) {
            return List.of();
        }
        return Host.found(
                Stream.of(folder.resolve("qdrant"), Path.of("/tmp/qdrant"))
                        .flatMap(qdrant -> Mem0Python.collectionsIn(qdrant).stream()),
                Mem0Python::open);
    }
}
