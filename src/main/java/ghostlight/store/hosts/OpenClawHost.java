package ghostlight.store.hosts;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.FoundStore;
import ghostlight.store.StoreFiles;
import ghostlight.store.ledger.Hippocampus;
import ghostlight.store.markdown.MarkdownStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** OpenClaw keeps a workspace for each agent, and the agent's transcripts under {@code agents} in its state folder. */
public final class OpenClawHost implements Host {
    private static final String MAIN_AGENT = "main";
    private static final String EXTRA_WORKSPACE = "workspace-";
    private static final String SETTINGS = "openclaw.json";

    @Override
    public List<FoundStore> find(Environment environment) {
        List<FoundStore> found = new ArrayList<>();
        Optional<Path> moved = environment.pathIn("OPENCLAW_WORKSPACE_DIR");
        Path active = activeState(environment);
        moved.flatMap(workspace -> store(workspace, active, MAIN_AGENT)).ifPresent(found::add);
        for (Path state : states(environment, active)) {
            Path settings = environment
                    .pathIn("OPENCLAW_CONFIG_PATH")
                    .filter(path -> state.equals(active))
                    .orElse(state.resolve(SETTINGS));
            workspaces(state, settings, environment)
                    .forEach(
                            (agent, workspace) -> store(workspace, state, agent).ifPresent(found::add));
        }
        for (FoundStore workspace : List.copyOf(found)) {
            Hippocampus.open(workspace.info().location().resolve("memory/index.json"))
                    .ifPresent(index -> found.add(new FoundStore(index.info(), workspace.transcripts())));
        }
        return found;
    }

    @Override
    public List<Path> transcriptsOf(Path store) {
        Path state = StoreFiles.folderOf(store);
        Environment environment = new Environment(StoreFiles.folderOf(state), Map.of());
        List<Path> transcripts = new ArrayList<>();
        if (Files.isDirectory(state.resolve("agents"))) {
            workspaces(state, state.resolve(SETTINGS), environment).forEach((agent, workspace) -> {
                if (workspace.equals(store)) {
                    transcripts.addAll(transcripts(state, agent));
                }
            });
        }
        return transcripts;
    }

    private static Path activeState(Environment environment) {
        String profile =
                environment.variables().getOrDefault("OPENCLAW_PROFILE", "").strip();
        String name = profile.isEmpty() || profile.equals("default") ? ".openclaw" : ".openclaw-" + profile;
        return environment
                .pathIn("OPENCLAW_STATE_DIR")
                .or(() -> environment.path(name))
                .orElse(environment.home().resolve(".openclaw"));
    }

    /** The state folder in use, then those of the other profiles. */
    private static List<Path> states(Environment environment, Path active) {
        Stream<Path> profiles = StoreFiles.entries(environment.home()).stream()
                .filter(path -> StoreFiles.name(path).startsWith(".openclaw"));
        return Stream.concat(Stream.of(active), profiles).distinct().toList();
    }

    /** Each agent's workspace, by the agent's id. */
    private static Map<String, Path> workspaces(Path state, Path settings, Environment environment) {
        Map<String, Path> workspaces = new LinkedHashMap<>();
        JsonNode agents = HostSettings.read(settings).path("agents");
        workspaces.put(
                MAIN_AGENT,
                environment.path(agents.at("/defaults/workspace").asText("")).orElse(state.resolve("workspace")));
        for (Path folder : StoreFiles.entries(state)) {
            if (StoreFiles.name(folder).startsWith(EXTRA_WORKSPACE)) {
                workspaces.putIfAbsent(StoreFiles.name(folder).substring(EXTRA_WORKSPACE.length()), folder);
            }
        }
        Map<String, JsonNode> entries = new LinkedHashMap<>();
        agents.path("list").forEach(agent -> entries.put(agent.path("id").asText(MAIN_AGENT), agent));
        agents.path("entries").properties().forEach(agent -> entries.put(agent.getKey(), agent.getValue()));
        entries.forEach((id, agent) ->
                environment.path(agent.path("workspace").asText("")).ifPresent(path -> workspaces.put(id, path)));
        return workspaces;
    }

    private static Optional<FoundStore> store(Path workspace, Path state, String agent) {
        return MarkdownStore.openClawAt(workspace).map(info -> new FoundStore(info, transcripts(state, agent)));
    }

    private static List<Path> transcripts(Path state, String agent) {
        List<Path> files = new ArrayList<>();
        for (Path folder : StoreFiles.entries(state.resolve("agents"))) {
            if (StoreFiles.name(folder).equalsIgnoreCase(agent)) {
                files.add(folder.resolve("agent/openclaw-agent.sqlite"));
                StoreFiles.entries(folder.resolve("sessions")).stream()
                        .filter(OpenClawHost::isSession)
                        .forEach(files::add);
            }
        }
        return files.stream().filter(Files::isRegularFile).toList();
    }

    private static boolean isSession(Path file) {
        String name = StoreFiles.name(file);
        return name.endsWith(".jsonl") || name.contains(".jsonl.reset.");
    }
}
