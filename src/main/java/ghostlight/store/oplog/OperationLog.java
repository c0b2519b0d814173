package ghostlight.store.oplog;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileStore;
import ghostlight.store.Plan;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** An operation log as a store: one memory for each value that a slot took. It is never written. */
public final class OperationLog implements FileStore {
    private static final int MAX_MEGABYTES = 32;
    private static final int PEEK_BYTES = 4096;
    private static final Pattern OPERATION =
            Pattern.compile("(?i)\"op\"\\s*+:\\s*+\"\\s*+(?:set|rotate|resolve|checkpoint)\\s*+\"");
    private static final Pattern LEDGER_TEXT = Pattern.compile("\"text\"\\s*+:");

    private final Path file;

    private OperationLog(Path file) {
        this.file = file;
    }

    public static Optional<Store> open(Path path) {
        if (!Files.isRegularFile(path)) {
            return Optional.empty();
        }
        String head = StoreFiles.peek(path, PEEK_BYTES).strip();
        boolean log = (head.startsWith("{")
                        || StoreFiles.extension(StoreFiles.name(path)).startsWith("json"))
                && OPERATION.matcher(head).find()
                && !LEDGER_TEXT.matcher(head).find();
        return log ? Optional.of(new OperationLog(path)) : Optional.empty();
    }

    @Override
    public StoreInfo info() {
        return new StoreInfo("operation-log", Message.of("context.log.kind"), file);
    }

    @Override
    public Path root() {
        return StoreFiles.folderOf(file);
    }

    @Override
    public Contents read(Progress progress) {
        return new Contents(parse(StoreFiles.name(file), text()), List.of());
    }

    /** The log's lines with only what counted, each deferred operation where it took effect, and a checkpoint every so often. */
    public List<String> export(int checkpointEvery) {
        return LogExport.lines(Replay.of(StoreFiles.name(file), text()), checkpointEvery);
    }

    @Override
    public List<Memory> parse(String name, String text) {
        List<Memory> memories = new ArrayList<>();
        Map<String, Integer> latest = new HashMap<>();
        for (Replay.Step step : Replay.of(name, text)) {
            step.assigned().forEach((slot, value) -> {
                Integer position = latest.get(slot);
                Memory old = position == null ? null : memories.get(position);
                if (old != null && value.equals(old.declared().value())) {
                    return;
                }
                if (position != null) {
                    memories.set(position, memories.get(position).withStanding(Standing.RETIRED));
                }
                latest.put(slot, memories.size());
                memories.add(memory(name, step.operation(), slot, value, old == null ? List.of() : List.of(old.id())));
            });
        }
        return memories;
    }

    @Override
    public Plan plan(List<Edit> edits, Function<String, Optional<String>> files) {
        throw new GhostlightException(whyReadOnly().orElseThrow());
    }

    @Override
    public Optional<Message> whyReadOnly() {
        return Optional.of(Message.of("context.log.readOnly", StoreFiles.name(file)));
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of();
    }

    private String text() {
        String name = StoreFiles.name(file);
        return TextFile.decode(StoreFiles.read(file, name, MAX_MEGABYTES), name).text();
    }

    private static Memory memory(String file, Operation operation, String slot, String value, List<String> supersedes) {
        Place place = new Place(file, operation.line(), operation.line());
        return new Memory(
                "op" + operation.seq() + ":" + slot,
                slot + ": " + value,
                Memory.DEFAULT_SCOPE,
                Form.RECORD,
                Standing.STORED,
                place,
                Context.NONE,
                operation.time() == null ? null : new Dated(operation.time(), Dated.Basis.RECORD),
                new Declared(slot, value, false, supersedes, null, null, place.toString(), null, null));
    }
}
