package ghostlight.store;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Pairing;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.model.Survey;
import ghostlight.text.Lines;
import ghostlight.text.TextFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A store that is one text file, in any {@link FileFormat}. */
public final class SingleFileStore implements FileStore {
    private static final int MAX_MEGABYTES = 128;
    private static final int PEEK_BYTES = 4096;

    private record Parsed(ByteBuffer bytes, Contents contents, Survey survey) {}

    private final Path file;
    private final FileFormat format;
    private volatile @Nullable Parsed cache;

    private SingleFileStore(Path file, FileFormat format) {
        this.file = file;
        this.format = format;
    }

    /**
     * Opens a file, or a folder that holds one file and nothing else, if it is of that format.
     *
     * @param recognises is given the file's name and its first few lines
     */
    public static Optional<Store> open(Path path, FileFormat format, BiPredicate<String, String> recognises) {
        List<Path> files = Files.isDirectory(path)
                ? StoreFiles.entries(path).stream()
                        .filter(entry -> !StoreFiles.name(entry).startsWith("."))
                        .toList()
                : List.of(path);
        return files.stream()
                .filter(file -> files.size() == 1 && Files.isRegularFile(file))
                .filter(file -> !StoreFiles.extension(StoreFiles.name(file)).equals("md"))
                .filter(file -> recognises.test(StoreFiles.name(file), StoreFiles.peek(file, PEEK_BYTES)))
                .findFirst()
                .map(file -> new SingleFileStore(file, format));
    }

    @Override
    public StoreInfo info() {
        return format.info(file);
    }

    @Override
    public Path root() {
        return StoreFiles.folderOf(file);
    }

    @Override
    public Contents read(Progress progress) {
        String name = StoreFiles.name(file);
        progress.report(Message.of("store.reading", name), 0);
        byte[] bytes = StoreFiles.read(file, name, MAX_MEGABYTES);

        Parsed parsed = cache;
        if (parsed == null || !parsed.bytes().equals(ByteBuffer.wrap(bytes))) {
            List<Message> warnings = new ArrayList<>();
            String text = TextFile.salvage(bytes, name, warnings::add);
            Contents contents = format.parse(name, text);
            warnings.addAll(contents.warnings());
            List<Memory> memories = parsed == null
                    ? contents.memories()
                    : Pairing.reusing(parsed.contents().memories(), contents.memories());
            parsed = new Parsed(
                    ByteBuffer.wrap(bytes), new Contents(memories, List.copyOf(warnings)), format.survey(name, text));
            cache = parsed;
        }
        StoreFiles.requireMemories(parsed.contents(), root(), Message.of("store.empty", file.toString()));
        return parsed.contents();
    }

    @Override
    public Survey survey(List<Memory> memories) {
        Parsed parsed = cache;
        return parsed == null ? Survey.NOTHING : parsed.survey();
    }

    @Override
    public Plan plan(List<Edit> edits, Function<String, Optional<String>> files) {
        String name = StoreFiles.name(file);
        Lines lines = new Lines(files.apply(name).orElse(""));
        List<Plan.Splice> splices = format.plan(name, lines, edits);
        requireOthersUntouched(name, lines.text(), splices, edits);
        return new Plan(Splices.toOriginal(lines, splices), List.of());
    }

    /** In a damaged file, an edit can let a stray quotation mark or bracket swallow the records after it. */
    private void requireOthersUntouched(String name, String text, List<Plan.Splice> splices, List<Edit> edits) {
        Contents before = format.parse(name, text);
        if (before.warnings().isEmpty() || edits.isEmpty()) {
            return;
        }
        Map<String, Integer> missing = new HashMap<>();
        before.memories().forEach(memory -> missing.merge(memory.text(), 1, Integer::sum));
        edits.forEach(
                edit -> missing.merge(edit.target().text(), edit.action() == Edit.Action.ADD ? 0 : -1, Integer::sum));
        if (missing.values().stream().anyMatch(count -> count > 0)) {
            parse(name, Splices.apply(text, splices)).forEach(memory -> missing.merge(memory.text(), -1, Integer::sum));
        }
        if (missing.values().stream().anyMatch(count -> count > 0)) {
            throw new GhostlightException(Message.of(
                    "store.wouldDisturb", name, edits.get(0).target().place().line()));
        }
    }

    @Override
    public List<Memory> parse(String name, String text) {
        return format.parse(name, text).memories();
    }

    @Override
    public List<Message> beforeWriteBack(List<Edit> edits) {
        return format.beforeWriteBack(edits);
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(format.afterWriteBack());
    }
}
