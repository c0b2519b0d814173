package ghostlight.store.hosts;

import ghostlight.model.FoundStore;
import ghostlight.store.StoreFiles;
import ghostlight.store.mcp.McpMemory;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The MCP memory server's file is named in its clients' settings, or lies in npm's cache. Nothing else in those settings is used. */
public final class McpHost implements Host {
    private static final String VARIABLE = "MEMORY_FILE_PATH";
    private static final String DESKTOP = "Claude/claude_desktop_config.json";
    private static final List<String> CLIENTS = List.of(
            ".claude.json",
            ".mcp.json",
            ".cursor/mcp.json",
            ".config/" + DESKTOP,
            "Library/Application Support/" + DESKTOP,
            "${APPDATA}/" + DESKTOP);
    private static final List<String> NPX_CACHES = List.of(".npm/_npx", "${LOCALAPPDATA}/npm-cache/_npx");
    private static final String PACKAGE = "node_modules/@modelcontextprotocol/server-memory/dist";

    @Override
    public List<FoundStore> find(Environment environment) {
        List<String> named = new ArrayList<>(
                List.of("memory.jsonl", "memory.json", environment.variables().getOrDefault(VARIABLE, "")));
        paths(environment, CLIENTS)
                .forEach(client -> named.addAll(HostSettings.read(client).findValuesAsText(VARIABLE)));
        List<Path> packages = paths(environment, NPX_CACHES)
                .flatMap(cache -> StoreFiles.entries(cache).stream())
                .map(copy -> copy.resolve(PACKAGE))
                .toList();
        return Host.found(
                named.stream().flatMap(name -> places(name, packages)).filter(Files::isRegularFile), McpMemory::open);
    }

    /** The server takes a relative name from its own folder. */
    private static Stream<Path> places(String name, List<Path> packages) {
        try {
            Path path = Path.of(name);
            return path.isAbsolute()
                    ? Stream.of(path.normalize())
                    : packages.stream().map(folder -> folder.resolve(path).normalize());
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }

    private static Stream<Path> paths(Environment environment, List<String> settings) {
        return settings.stream().flatMap(setting -> environment.path(setting).stream());
    }
}
