package ghostlight.store.hosts;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.FoundStore;
import ghostlight.store.StoreFiles;
import ghostlight.store.markdown.MarkdownStore;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Claude Code keeps a folder for each project, with the transcripts in it and the memory one level down. */
public final class ClaudeCodeHost implements Host {
    private static final String MEMORY = "memory";
    private static final String PROJECTS = "projects";
    private static final int PEEK_BYTES = 1 << 18;
    private static final Pattern WORKING_DIRECTORY = Pattern.compile("\"cwd\": ?(\"[^\"]{1,4096}+\")");
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public List<FoundStore> find(Environment environment) {
        Path config = environment
                .pathIn("CLAUDE_CONFIG_DIR")
                .orElse(environment.home().resolve(".claude"));
        List<Path> projects = StoreFiles.entries(config.resolve(PROJECTS));
        List<FoundStore> found = new ArrayList<>();
        environment
                .path(HostSettings.read(config.resolve("settings.json"))
                        .path("autoMemoryDirectory")
                        .asText(""))
                .flatMap(MarkdownStore::claudeCodeAt)
                .ifPresent(info -> found.add(new FoundStore(
                        info,
                        projects.stream().flatMap(ClaudeCodeHost::sessions).toList())));
        for (Path project : projects) {
            MarkdownStore.claudeCodeAt(project.resolve(MEMORY))
                    .ifPresent(info -> found.add(new FoundStore(info, transcriptsOf(info.location()))));
        }
        return found;
    }

    @Override
    public List<Path> transcriptsOf(Path store) {
        Path project = StoreFiles.folderOf(store);
        Path projects = StoreFiles.folderOf(project);
        if (!StoreFiles.name(store).equals(MEMORY) || !StoreFiles.name(projects).equals(PROJECTS)) {
            return List.of();
        }
        return StoreFiles.entries(projects).stream()
                .filter(other -> other.equals(project) || ranInside(other, project))
                .flatMap(ClaudeCodeHost::sessions)
                .toList();
    }

    /**
     * Sessions started in a sub-folder of a repository share its memory but get a folder of their own. The name alone
     * cannot tell {@code app/web} from {@code app-web}, so the transcript's working directory decides.
     */
    private static boolean ranInside(Path other, Path project) {
        String slug = StoreFiles.name(project);
        if (!StoreFiles.name(other).startsWith(slug + "-") || Files.isDirectory(other.resolve(MEMORY))) {
            return false;
        }
        return sessions(other)
                .flatMap(session -> workingDirectory(session).stream())
                .findFirst()
                .filter(directory ->
                        directory.length() > slug.length() && "/\\".indexOf(directory.charAt(slug.length())) >= 0)
                .isPresent();
    }

    private static Optional<String> workingDirectory(Path session) {
        byte[] start = StoreFiles.peek(session, PEEK_BYTES).getBytes(StandardCharsets.ISO_8859_1);
        Matcher field = WORKING_DIRECTORY.matcher(new String(start, StandardCharsets.UTF_8));
        try {
            return field.find() ? Optional.of(JSON.readTree(field.group(1)).asText()) : Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    private static Stream<Path> sessions(Path project) {
        return StoreFiles.entries(project).stream()
                .filter(file -> StoreFiles.name(file).endsWith(".jsonl") && Files.isRegularFile(file));
    }
}
