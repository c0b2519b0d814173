package ghostlight.store.markdown;

import ghostlight.store.StoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Recognises a host's folder by what is in it. */
final class Layouts {
    private static final List<String> USUAL_SUBFOLDERS = List.of("workspace", "memory", ".claude/memory");
    private static final Pattern TOPIC_FIELD =
            Pattern.compile("(?m)^ *(?:type: *(?:user|feedback|project|reference)\\b|originSessionId:)");
    private static final Pattern INDEX_LINE =
            Pattern.compile("(?m)^[-*] \\[[^\\]\\n]{1,200}+]\\([^)/\\s]{1,200}\\.md\\)");
    private static final List<String> LETTA_SIGNS =
            List.of("system/persona.md", "system/human.md", ".memfs.config.json");
    private static final int PEEK_BYTES = 4096;
    private static final int FILES_SAMPLED = 20;

    private Layouts() {}

    static Optional<Layout> of(Path folder) {
        if (isLetta(folder)) {
            return Optional.of(Files.exists(folder.resolve(Layout.INDEX)) ? Layout.LETTA_INDEXED : Layout.LETTA);
        }
        List<Path> files = markdownIn(folder);
        Set<String> names = files.stream()
                .map(file -> StoreFiles.name(file).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        boolean standingFile = names.contains("memory.md") || names.contains("user.md");
        boolean notes = Files.isDirectory(folder.resolve("memory"));
        boolean namedWorkspace = StoreFiles.name(folder).startsWith("workspace");
        if (names.contains("soul.md") || (notes && (standingFile || (namedWorkspace && files.isEmpty())))) {
            return Optional.of(Layout.OPENCLAW);
        }
        if (isClaudeCode(folder, files)) {
            return Optional.of(Layout.CLAUDE_CODE);
        }
        boolean onlyHostFiles = files.stream().allMatch(file -> Layout.OPENCLAW.reads(StoreFiles.name(file)));
        boolean workspace = (standingFile && namedWorkspace) || names.containsAll(Set.of("memory.md", "user.md"));
        return onlyHostFiles && workspace && hasNoOtherFolder(folder) ? Optional.of(Layout.OPENCLAW) : Optional.empty();
    }

    /** The folder itself or, if it only wraps a host's store, that store. */
    static Path unwrap(Path folder) {
        if (!markdownIn(folder).isEmpty() || isLetta(folder)) {
            return folder;
        }
        return USUAL_SUBFOLDERS.stream()
                .map(folder::resolve)
                .filter(inner -> of(inner).isPresent())
                .findFirst()
                .orElse(folder);
    }

    static List<Path> markdownIn(Path folder) {
        return StoreFiles.entries(folder).stream()
                .filter(file -> Layout.isMarkdown(StoreFiles.name(file)))
                .toList();
    }

    /** Other folders make it a plain one, whose files would otherwise go unread, unless it lies in the host's own folder. */
    private static boolean hasNoOtherFolder(Path folder) {
        return StoreFiles.name(StoreFiles.folderOf(folder)).startsWith(".openclaw")
                || StoreFiles.entries(folder).stream()
                        .filter(Files::isDirectory)
                        .map(StoreFiles::name)
                        .allMatch(name -> name.startsWith(".") || name.equals("users"));
    }

    private static boolean isLetta(Path folder) {
        boolean usualPlace =
                StoreFiles.name(folder).equals("memory") && folder.toString().contains(".letta");
        return Files.exists(folder.resolve(".git"))
                && (usualPlace || LETTA_SIGNS.stream().map(folder::resolve).anyMatch(Files::exists));
    }

    private static boolean isClaudeCode(Path folder, List<Path> files) {
        if (files.isEmpty()) {
            return false;
        }
        Path parent = StoreFiles.folderOf(folder);
        boolean usualPlace = StoreFiles.name(folder).equals("memory")
                && (StoreFiles.name(parent).equals(".claude")
                        || StoreFiles.folderOf(parent).endsWith(".claude/projects"));
        return usualPlace
                || INDEX_LINE
                        .matcher(StoreFiles.peek(folder.resolve(Layout.INDEX), PEEK_BYTES))
                        .find()
                || files.stream()
                        .limit(FILES_SAMPLED)
                        .map(file -> StoreFiles.peek(file, PEEK_BYTES))
                        .anyMatch(start -> start.startsWith("---")
                                && TOPIC_FIELD.matcher(start).find());
    }
}
