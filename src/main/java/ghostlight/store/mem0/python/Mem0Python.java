package ghostlight.store.mem0.python;

import ghostlight.model.Conversation;
import ghostlight.model.Dated;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.DraftRows;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowId;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.mem0.Mem0History;
import ghostlight.store.mem0.Mem0Payload;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Mem0's Python store, or an export. A write-back is a change list for the user's own SDK, and the store is shown as it
 * will be once the lists that wait are applied.
 */
public final class Mem0Python implements DatabaseStore {
    private static final String HISTORY = "history.db";

    private record Cached(List<Object> stamp, Mem0Source.Items items) {}

    /** The memories by id, and how many of them the host does not have like this yet. */
    private record View(Map<String, Mem0Source.Item> items, List<Message> warnings, long waiting) {}

    private final Mem0Source source;
    private final ChangeLists lists;
    private volatile @Nullable Cached cache;
    private volatile List<Conversation> conversations = List.of();

    private Mem0Python(Mem0Source source) {
        this.source = source;
        this.lists = ChangeLists.of(source.info().location());
    }

    public static Optional<Store> open(Path path) {
        return LocalQdrant.at(path).or(() -> Mem0Export.at(path)).map(Mem0Python::new);
    }

    /** The folders in a Qdrant folder that may each open as a store. */
    public static List<Path> collectionsIn(Path folder) {
        return LocalQdrant.collectionsIn(folder);
    }

    @Override
    public StoreInfo info() {
        return source.info();
    }

    @Override
    public Contents read(Progress progress) {
        View view = view(progress);
        List<Memory> memories = view.items().values().stream()
                .flatMap(item ->
                        Mem0Payload.of(item.payload()).map(payload -> payload.memory(item.id(), item.place())).stream())
                .toList();
        StoreFiles.requireMemories(
                new Contents(memories, view.warnings()),
                StoreFiles.folderOf(source.file()),
                Message.of("store.empty", info().address()));
        Optional<Mem0History> history =
                Mem0History.among(historyFiles(), view.items().keySet());
        Set<String> scopes = memories.stream().map(Memory::scope).collect(Collectors.toSet());
        conversations = history.stream()
                .flatMap(log -> log.conversations().stream())
                .filter(conversation -> scopes.contains(conversation.scope()))
                .toList();
        List<Message> warnings = new ArrayList<>(view.warnings());
        if (view.waiting() > 0) {
            warnings.add(Message.of("store.mem0.waiting", view.waiting(), script()));
        }
        return new Contents(history.map(log -> withPast(log, memories)).orElse(memories), warnings);
    }

    @Override
    public List<Conversation> conversations() {
        return conversations;
    }

    @Override
    public RowTransaction begin(boolean writing) {
        Map<String, Mem0Source.Item> items = view(Progress.NONE).items();
        if (items.values().stream()
                .anyMatch(item ->
                        item.payload().has("createdAt") && !item.payload().has(PayloadRows.CREATED))) {
            throw new GhostlightException(Message.of("store.mem0.typeScriptExport"));
        }
        return new ListTransaction(new DraftRows(id -> Optional.ofNullable(rowIn(items, id))), lists);
    }

    /** The SDK may have given the memory another time since. */
    @Override
    public Optional<RowChange> revert(RowChange made, @Nullable Row now) {
        return PayloadRows.agree(now, made.after())
                ? Optional.of(new RowChange(made.row(), now, made.before()))
                : made.revertOn(now);
    }

    @Override
    public List<Message> beforeWriteBack(List<Edit> edits) {
        return List.of(Message.of("store.before.mem0Python"));
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(
                view(Progress.NONE).waiting() > 0
                        ? Message.of("store.after.mem0Python", script())
                        : Message.of("store.after.mem0Cancelled"));
    }

    private View view(Progress progress) {
        BasicFileAttributes file = StoreFiles.attributes(source.file());
        List<Object> stamp = List.of(file.lastModifiedTime(), file.size());
        Cached known = cache;
        if (known == null || !known.stamp().equals(stamp)) {
            known = new Cached(stamp, source.read(progress));
            cache = known;
        }
        Map<String, Mem0Source.Item> items = new LinkedHashMap<>();
        known.items().items().forEach(item -> items.put(item.id(), item));
        if (source.isExport()) {
            lists.appliedAfter(file.lastModifiedTime().toInstant()).forEach(change -> overlay(items, change));
        }
        List<RowChange> waiting = lists.waiting();
        Map<RowId, Optional<Row>> hosts = new HashMap<>();
        waiting.forEach(change -> hosts.put(change.row(), Optional.ofNullable(rowIn(items, change.row()))));
        waiting.forEach(change -> overlay(items, change));
        long differing = hosts.entrySet().stream()
                .filter(host -> !PayloadRows.agree(host.getValue().orElse(null), rowIn(items, host.getKey())))
                .count();
        return new View(items, known.items().warnings(), differing);
    }

    private void overlay(Map<String, Mem0Source.Item> items, RowChange change) {
        String id = change.row().key().get(0);
        Row after = change.after();
        if (PayloadRows.agree(rowIn(items, change.row()), change.before())) {
            items.compute(
                    id,
                    (key, old) -> after == null
                            ? null
                            : new Mem0Source.Item(
                                    id,
                                    old == null ? new Place(StoreFiles.name(source.file()), 1, 1) : old.place(),
                                    PayloadRows.payloadOf(after)));
        }
    }

    private static @Nullable Row rowIn(Map<String, Mem0Source.Item> items, RowId id) {
        Mem0Source.Item item = items.get(id.key().get(0));
        return item == null ? null : PayloadRows.of(item.payload());
    }

    /** The log dates a text by when the script wrote it, and the payload by its evidence, so the earlier time holds. */
    private List<Memory> withPast(Mem0History log, List<Memory> memories) {
        Map<String, Dated> own = new HashMap<>();
        memories.forEach(memory -> Optional.ofNullable(memory.time()).ifPresent(time -> own.put(memory.id(), time)));
        return log.withPast(memories, !source.isExport()).stream()
                .map(memory -> {
                    Dated time = own.get(memory.id());
                    return time != null
                                    && memory.time() != null
                                    && time.instant().isBefore(memory.time().instant())
                            ? memory.withTime(time)
                            : memory;
                })
                .toList();
    }

    private List<Path> historyFiles() {
        String moved = System.getenv("MEM0_DIR");
        Path usual = moved == null ? Path.of(System.getProperty("user.home"), ".mem0") : Path.of(moved);
        return Stream.concat(source.neighbourhood().stream(), Stream.of(usual))
                .map(folder -> folder.resolve(HISTORY))
                .toList();
    }

    private String script() {
        return lists.folder().resolve(ChangeLists.SCRIPT).toString();
    }
}
