package ghostlight.store;

import ghostlight.model.FoundStore;
import ghostlight.store.hosts.ClaudeCodeHost;
import ghostlight.store.hosts.Environment;
import ghostlight.store.hosts.HermesHost;
import ghostlight.store.hosts.HexMemHost;
import ghostlight.store.hosts.Host;
import ghostlight.store.hosts.LettaHost;
import ghostlight.store.hosts.McpHost;
import ghostlight.store.hosts.Mem0Host;
import ghostlight.store.hosts.Mem0PythonHost;
import ghostlight.store.hosts.OpenClawHost;
import ghostlight.store.markdown.MarkdownStore;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the stores in the hosts' usual places, and the transcripts that go with a store. */
public final class Discovery {
    private static final List<Host> HOSTS = List.of(
            new OpenClawHost(),
            new ClaudeCodeHost(),
            new HermesHost(),
            new LettaHost(),
            new McpHost(),
            new Mem0Host(),
            new HexMemHost(),
            new Mem0PythonHost());

    private Discovery() {}

    /** Looks only where {@code home} and {@code env} point. What cannot be read is left out. */
    public static List<FoundStore> find(Path home, Map<String, String> env) {
        Map<Path, FoundStore> found = new LinkedHashMap<>();
        for (Host host : HOSTS) {
            for (FoundStore store :
                    host.find(new Environment(home.toAbsolutePath().normalize(), env))) {
                found.merge(store.info().location(), store, Discovery::shared);
            }
        }
        return List.copyOf(found.values());
    }

    /** The host's transcript files that lie beside a store in the host's usual layout. */
    public static List<Path> transcriptsOf(Path store) {
        Path location = MarkdownStore.hostFolder(store.toAbsolutePath().normalize());
        return HOSTS.stream()
                .flatMap(host -> host.transcriptsOf(location).stream())
                .distinct()
                .toList();
    }

    private static FoundStore shared(FoundStore first, FoundStore second) {
        return new FoundStore(
                first.info(),
                Stream.concat(first.transcripts().stream(), second.transcripts().stream())
                        .distinct()
                        .toList());
    }
}
