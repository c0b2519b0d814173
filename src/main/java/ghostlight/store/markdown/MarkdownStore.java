package ghostlight.store.markdown;

import ghostlight.model.AllCores;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.model.StoreInfo;
import ghostlight.model.Survey;
import ghostlight.store.FileStore;
import ghostlight.store.Plan;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.store.git.GitTimes;
import ghostlight.text.TextFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Memory kept in Markdown: an OpenClaw workspace, a Claude Code memory folder, or any file or folder. */
public final class MarkdownStore implements FileStore {
    static final int MAX_FILE_MEGABYTES = 16;
    private static final int MAX_FILES_NAMED = 5;
    private static final int FILES_AT_ONCE = 16;
    private static final Set<String> PLAIN_TEXT = Set.of("", "txt", "text", "mdx");

    private record Parsed(ByteBuffer bytes, Contents contents) {}

    private final Path location;
    private final boolean oneFile;
    private final Layout layout;
    private final GitTimes gitTimes;
    private final Map<String, Parsed> cache = new ConcurrentHashMap<>();

    private MarkdownStore(Path location, Layout layout) {
        this.location = location;
        this.oneFile = !Files.isDirectory(location);
        this.layout = layout;
        this.gitTimes = new GitTimes(root());
    }

    /** Opens a folder that is, or wraps, the store of a known host. */
    public static Optional<Store> openHost(Path path) {
        Path folder = hostFolder(path);
        return Layouts.of(folder).map(layout -> new MarkdownStore(folder, layout));
    }

    /** Opens any folder, and a file of Markdown or plain text. */
    public static Optional<Store> openAny(Path path) {
        String name = StoreFiles.name(path);
        boolean readable = Files.isDirectory(path)
                || Layout.isMarkdown(name)
                || name.startsWith(".")
                || name.contains(".md.")
                || PLAIN_TEXT.contains(StoreFiles.extension(name));
        return readable ? Optional.of(new MarkdownStore(path, Layout.PLAIN)) : Optional.empty();
    }

    /** The path itself or, for a folder that only wraps a host's store, that store. */
    public static Path hostFolder(Path path) {
        return Layouts.unwrap(path);
    }

    /** Describes the folder that OpenClaw uses as a workspace, if it holds any memory. */
    public static Optional<StoreInfo> openClawAt(Path folder) {
        boolean used = Stream.concat(
                        Layouts.markdownIn(folder).stream(), Layouts.markdownIn(folder.resolve("memory")).stream())
                .findAny()
                .isPresent();
        return used ? Optional.of(Layout.OPENCLAW.info(folder)) : Optional.empty();
    }

    /** Describes the folder that Claude Code keeps its memory in, if it holds any. */
    public static Optional<StoreInfo> claudeCodeAt(Path folder) {
        return Layouts.markdownIn(folder).isEmpty() ? Optional.empty() : Optional.of(Layout.CLAUDE_CODE.info(folder));
    }

    @Override
    public StoreInfo info() {
        return layout.info(location);
    }

    @Override
    public Path root() {
        return oneFile ? StoreFiles.folderOf(location) : location;
    }

    @Override
    public Contents read(Progress progress) {
        List<Memory> memories = new ArrayList<>();
        List<Message> warnings = new ArrayList<>();
        List<String> files =
                oneFile ? List.of(StoreFiles.name(location)) : FolderWalk.files(location, layout, warnings::add);
        cache.keySet().retainAll(new HashSet<>(files));
        AllCores.map(
                files.size(),
                FILES_AT_ONCE,
                i -> readOrWarn(files.get(i)),
                contents -> {
                    memories.addAll(contents.memories());
                    warnings.addAll(contents.warnings());
                },
                i -> progress.report(Message.of("store.reading", files.get(i)), (double) i / files.size()));
        StoreFiles.requireMemories(
                new Contents(memories, warnings),
                root(),
                Message.of(files.isEmpty() ? "store.noFiles" : "store.empty", location.toString()));
        List<Memory> dated = new ArrayList<>(gitTimes.date(memories));
        if (layout.isLetta()) {
            dated.addAll(gitTimes.earlierVersions(memories));
            files.stream()
                    .filter(file -> layout.standing(file) == Standing.LOADED
                            && gitTimes.differsFromCommit(file, StoreFiles.textOf(root(), file, MAX_FILE_MEGABYTES)))
                    .forEach(file -> warnings.add(Message.of("store.letta.uncommitted", file)));
        }
        return new Contents(List.copyOf(dated), List.copyOf(warnings));
    }

    @Override
    public boolean isReadFromCommits() {
        return layout.isLetta();
    }

    @Override
    public Plan plan(List<Edit> edits, Function<String, Optional<String>> files) {
        return MarkdownPlanner.plan(layout, edits, files);
    }

    @Override
    public List<Memory> parse(String file, String text) {
        return MarkdownFile.parse(file, text, layout).memories();
    }

    @Override
    public Survey survey(List<Memory> memories) {
        return MarkdownSurvey.of(root(), layout, memories);
    }

    /** OpenClaw indexes every note and archive under {@code memory}, so a copy there is still found. */
    @Override
    public List<Message> beforeWriteBack(List<Edit> edits) {
        if (layout != Layout.OPENCLAW) {
            return List.of();
        }
        Set<String> edited = edits.stream().map(edit -> edit.target().id()).collect(Collectors.toSet());
        Set<String> leaving = edits.stream()
                .filter(edit -> edit.oldText() != null)
                .map(edit -> edit.target().text())
                .collect(Collectors.toSet());
        String files = cache.values().stream()
                .flatMap(parsed -> parsed.contents().memories().stream())
                .filter(memory -> !memory.standing().readAsCurrent()
                        && leaving.contains(memory.text())
                        && !edited.contains(memory.id()))
                .map(memory -> memory.place().file())
                .distinct()
                .sorted()
                .limit(MAX_FILES_NAMED)
                .collect(Collectors.joining(", "));
        return files.isEmpty() ? List.of() : List.of(Message.of("store.before.openclaw", files));
    }

    @Override
    public List<Message> afterWriteBack() {
        return layout.afterWriteBack();
    }

    private Contents readOrWarn(String file) {
        try {
            return read(file);
        } catch (GhostlightException e) {
            return new Contents(List.of(), List.of(e.explanation()));
        }
    }

    private Contents read(String file) {
        byte[] bytes = StoreFiles.read(StoreFiles.resolve(root(), file), file, MAX_FILE_MEGABYTES);

        Parsed parsed = cache.get(file);
        if (parsed == null || !parsed.bytes().equals(ByteBuffer.wrap(bytes))) {
            List<Message> warnings = new ArrayList<>();
            List<Memory> memories = parse(file, TextFile.salvage(bytes, file, warnings::add));
            parsed = new Parsed(ByteBuffer.wrap(bytes), new Contents(memories, warnings));
            cache.put(file, parsed);
        }
        return parsed.contents();
    }
}
