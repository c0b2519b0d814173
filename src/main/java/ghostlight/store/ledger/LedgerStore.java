package ghostlight.store.ledger;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileStore;
import ghostlight.store.Plan;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.store.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Ghostlight's own plain store: one file of records, as JSON Lines, a JSON array or CSV. */
public final class LedgerStore implements FileStore {
    private static final int MAX_MEGABYTES = 128;
    private static final int PEEK_BYTES = 4096;
    private static final Set<String> MARKDOWN_EXTENSIONS = Set.of("md", "markdown");

    private record Parsed(String hash, Contents contents) {}

    private final Path file;
    private volatile @Nullable Parsed cache;

    private LedgerStore(Path file) {
        this.file = file;
    }

    /** Opens a file that is named or begins like a ledger, or a folder that holds one such file and nothing else. */
    public static Optional<Store> open(Path path) {
        List<Path> files = Files.isDirectory(path)
                ? StoreFiles.entries(path).stream()
                        .filter(entry -> !StoreFiles.name(entry).startsWith("."))
                        .toList()
                : List.of(path);
        return files.size() == 1 && isLedger(files.get(0))
                ? Optional.of(new LedgerStore(files.get(0)))
                : Optional.empty();
    }

    @Override
    public StoreInfo info() {
        return new StoreInfo("ledger", Message.of("store.kind.ledger"), file);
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
        String hash = HexFormat.of().formatHex(Keys.sha256(bytes));
        Parsed parsed = cache;
        if (parsed == null || !parsed.hash().equals(hash)) {
            List<Message> warnings = new ArrayList<>();
            LedgerFile ledger = LedgerFile.parse(name, TextFile.salvage(bytes, name, warnings::add));
            warnings.addAll(ledger.warnings());
            parsed = new Parsed(hash, new Contents(ledger.memories(), List.copyOf(warnings)));
            cache = parsed;
        }
        if (parsed.contents().memories().isEmpty() && !StoreFiles.hasHistory(root())) {
            throw new GhostlightException(Message.of("store.empty", file.toString()));
        }
        return parsed.contents();
    }

    @Override
    public Plan plan(List<Edit> edits, Function<String, Optional<String>> files) {
        String name = StoreFiles.name(file);
        return LedgerPlanner.plan(LedgerFile.parse(name, files.apply(name).orElse("")), edits);
    }

    @Override
    public List<Memory> parse(String name, String text) {
        return LedgerFile.parse(name, text).memories();
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(Message.of("store.after.ledger"));
    }

    private static boolean isLedger(Path file) {
        String name = StoreFiles.name(file);
        return Files.isRegularFile(file)
                && !MARKDOWN_EXTENSIONS.contains(StoreFiles.extension(name))
                && (LedgerFile.isLedgerName(name) || LedgerFile.opensAsLedger(StoreFiles.peek(file, PEEK_BYTES)));
    }
}
