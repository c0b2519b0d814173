package ghostlight.store.hermes;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.model.Survey;
import ghostlight.store.FileStore;
import ghostlight.store.Plan;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.store.Targets;
import ghostlight.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Hermes Agent's {@code memories} folder: its own notes and its profile of the user, both in every prompt. */
public final class HermesStore implements FileStore {
    static final String PROFILE = "USER.md";

    private static final String FOLDER = "memories";
    private static final List<String> FILES = List.of("MEMORY.md", PROFILE);
    private static final int MAX_MEGABYTES = 16;
    private static final int PEEK_BYTES = 1 << 16;
    /** As {@link StoreFiles#peek} gives it: byte by byte. */
    private static final Pattern DELIMITER_LINE = Pattern.compile("(?m)^\u00C2?\u00A7\\r?$");

    private final Path folder;

    private HermesStore(Path folder) {
        this.folder = folder;
    }

    /** Opens the folder, the Hermes home that holds it, or one of its two files, which opens both. */
    public static Optional<Store> open(Path path) {
        boolean ownFile = FILES.contains(StoreFiles.name(path)) && Files.isRegularFile(path);
        Stream<Path> folders = ownFile ? Stream.of(StoreFiles.folderOf(path)) : Stream.of(path, path.resolve(FOLDER));
        return folders.filter(HermesStore::isHermes).findFirst().map(HermesStore::new);
    }

    /** A file of one entry has no delimiter, so the folder's name and the host's lock file count too. */
    private static boolean isHermes(Path folder) {
        List<Path> files =
                FILES.stream().map(folder::resolve).filter(Files::isRegularFile).toList();
        boolean inHome = StoreFiles.name(folder).equals(FOLDER)
                && (folder.toString().contains("hermes")
                        || Files.exists(folder.resolveSibling("config.yaml"))
                        || StoreFiles.hasHistory(folder));
        boolean hasOthers = StoreFiles.entries(folder).stream()
                .map(StoreFiles::name)
                .anyMatch(name -> name.endsWith(".md") && !FILES.contains(name));
        return files.stream()
                .anyMatch(file -> DELIMITER_LINE
                                .matcher(StoreFiles.peek(file, PEEK_BYTES))
                                .find()
                        || (!hasOthers && (inHome || Files.exists(file.resolveSibling(file.getFileName() + ".lock")))));
    }

    @Override
    public StoreInfo info() {
        return new StoreInfo("hermes", Message.of("store.kind.hermes"), folder);
    }

    @Override
    public Path root() {
        return folder;
    }

    @Override
    public Contents read(Progress progress) {
        List<Memory> memories = new ArrayList<>();
        List<Message> warnings = new ArrayList<>();
        for (String file : FILES.stream()
                .filter(name -> Files.exists(folder.resolve(name)))
                .toList()) {
            progress.report(Message.of("store.reading", file), -1);
            try {
                memories.addAll(parse(
                        file,
                        TextFile.salvage(
                                StoreFiles.read(folder.resolve(file), file, MAX_MEGABYTES), file, warnings::add)));
            } catch (GhostlightException e) {
                warnings.add(e.explanation());
            }
        }
        Contents contents = new Contents(memories, warnings);
        StoreFiles.requireMemories(contents, folder, Message.of("store.empty", folder.toString()));
        return contents;
    }

    @Override
    public Survey survey(List<Memory> memories) {
        List<Survey.Load> loads = new ArrayList<>();
        for (String file : FILES) {
            int size = HermesFile.size(memories.stream()
                    .filter(memory -> memory.place().file().equals(file))
                    .toList());
            if (size > 0) {
                loads.add(new Survey.Load(
                        file, size, size, Message.of("store.limit.hermes", HermesLimits.of(folder, file))));
            }
        }
        return new Survey(loads, Map.of(), List.of(), Map.of(), Map.of());
    }

    @Override
    public Plan plan(List<Edit> edits, Function<String, Optional<String>> files) {
        List<Plan.Splice> splices = new ArrayList<>();
        Targets.byFile(edits)
                .forEach((file, own) -> splices.addAll(
                        HermesFile.parse(file, files.apply(file).orElse("")).plan(own, HermesLimits.of(folder, file))));
        return new Plan(splices, List.of());
    }

    @Override
    public List<Memory> parse(String file, String text) {
        return HermesFile.parse(file, text).memories();
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(Message.of("store.after.hermes"));
    }
}
