package ghostlight.store.hosts;

import ghostlight.model.FoundStore;
import ghostlight.store.StoreFiles;
import ghostlight.store.markdown.MarkdownStore;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Letta Code keeps a git repository for each agent, hosted or local. */
public final class LettaHost implements Host {
    @Override
    public List<FoundStore> find(Environment environment) {
        Path letta = environment.home().resolve(".letta");
        Path local = environment.pathIn("LETTA_LOCAL_BACKEND_DIR").orElse(letta.resolve("lc-local-backend"));
        Stream<Path> agents = Stream.of(letta.resolve("agents"), local.resolve("memfs"))
                .flatMap(folder -> StoreFiles.entries(folder).stream());
        return Host.found(agents.map(agent -> agent.resolve("memory")), MarkdownStore::openHost);
    }
}
