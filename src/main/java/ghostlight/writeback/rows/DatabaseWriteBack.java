package ghostlight.writeback.rows;

import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.FileDiff;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.model.Transaction;
import ghostlight.store.Targets;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.RowTransaction;
import ghostlight.web.Embeddings;
import ghostlight.writeback.Composer;
import ghostlight.writeback.FileCall;
import ghostlight.writeback.Purge;
import ghostlight.writeback.StoreWriter;
import ghostlight.writeback.UndoChoice;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.Failures;
import ghostlight.writeback.disk.LocalDisk;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.History;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes back to a database in one of its own transactions, and keeps the old rows in the history. */
public final class DatabaseWriteBack implements StoreWriter {
    /** Makes a write-back's changes in the open transaction. */
    private interface Work {
        Entry run(RowTransaction transaction, History history, String id);
    }

    private final DatabaseStore store;
    private final Supplier<Optional<Embeddings>> embeddings;
    private final Disk disk;

    public DatabaseWriteBack(DatabaseStore store, Supplier<Optional<Embeddings>> embeddings) {
        this(store, embeddings, new LocalDisk(true));
    }

    public DatabaseWriteBack(DatabaseStore store, Supplier<Optional<Embeddings>> embeddings, Disk disk) {
        this.store = store;
        this.embeddings = embeddings;
        this.disk = disk;
    }

    @Override
    public List<Message> recover() {
        return reading(() -> {
            List<Message> notices = new ArrayList<>();
            try {
                notices.addAll(settle());
            } catch (IOException e) {
                notices.add(Message.of("writeback.cannotRecover", Failures.explain(e)));
            } catch (GhostlightException e) {
                notices.add(Message.of("writeback.cannotRecover", e.explanation()));
            }
            notices.addAll(History.read(sidecar()).warnings());
            return notices;
        });
    }

    @Override
    public List<Memory> withHistory(List<Memory> live) {
        return reading(() -> RowHistory.add(live, History.read(sidecar())));
    }

    @Override
    public Optional<Message> obstacleTo(Edit edit) {
        return store.needsVector(edit) && embeddings.get().isEmpty()
                ? Optional.of(Message.of("database.embedding.needed"))
                : Optional.empty();
    }

    @Override
    public List<FileDiff> preview(List<Suggestion> suggestions) {
        List<Edit> edits = Composer.compose(suggestions);
        rehearse(edits, Instant.now());
        return Targets.byFile(edits).entrySet().stream()
                .map(table -> new FileDiff(
                        table.getKey(), lines(table.getValue(), Edit::oldText), lines(table.getValue(), Edit::newText)))
                .toList();
    }

    @Override
    public Receipt apply(List<Suggestion> suggestions, Instant now, boolean agentStopped) {
        List<Edit> edits = Composer.compose(suggestions);
        List<Message> recovered = FileCall.guarded("writeback.failed", store.info(), this::settle);
        List<String> texts = rehearse(edits, now);
        Map<String, float[]> vectors =
                texts.isEmpty() ? Map.of() : checkedEmbeddings().fetch(texts);
        // A text that the rehearsal did not ask for means that its row has changed since.
        Embedder embedder = text -> Optional.ofNullable(vectors.get(text))
                .orElseThrow(() -> new ConflictException(Message.of("database.restless"), List.of()));
        return transact(recovered, (transaction, history, id) -> RowPlans.apply(transaction, edits, embedder, id, now));
    }

    @Override
    public Receipt undo(String transactionId, Set<String> memoryIds, Instant now, boolean agentStopped) {
        return transact(List.of(), (transaction, history, id) -> {
            UndoChoice choice = UndoChoice.of(history, transactionId, memoryIds);
            return RowPlans.undo(store, transaction, choice.apply(), choice.changes(), id, now);
        });
    }

    @Override
    public List<Transaction> transactions() {
        return reading(() -> History.read(sidecar()).transactions());
    }

    @Override
    public List<Message> purge(String memoryId) {
        return FileCall.guarded("writeback.purgeFailed", store.info(), () -> {
            settle();
            return Purge.run(store, sidecar(), memoryId);
        });
    }

    private List<String> rehearse(List<Edit> edits, Instant now) {
        for (Edit edit : edits) {
            Optional<Message> obstacle = obstacleTo(edit);
            if (obstacle.isPresent()) {
                throw new GhostlightException(obstacle.get());
            }
        }
        return RowPlans.rehearse(store, edits, now);
    }

    private CheckedEmbeddings checkedEmbeddings() {
        return CheckedEmbeddings.check(
                embeddings.get().orElseThrow(() -> new GhostlightException(Message.of("database.embedding.needed"))),
                store);
    }

    private Receipt transact(List<Message> recovered, Work work) {
        return FileCall.guarded("writeback.failed", store.info(), () -> {
            Sidecar sidecar = sidecar();
            RowJournal journal = new RowJournal(store, sidecar);
            List<Message> notices = new ArrayList<>(recovered);
            try (Closeable lock = sidecar.createAndLock()) {
                notices.addAll(journal.settle());
                History history = History.read(sidecar);
                Entry entry = commit(journal, work, history, notices);
                notices.addAll(RowPlans.confirm(store, history.changes(entry), entry.undoes() != null));
                notices.addAll(store.afterWriteBack());
                return new Receipt(history.transaction(entry), notices);
            }
        });
    }

    private Entry commit(RowJournal journal, Work work, History history, List<Message> notices) throws IOException {
        Entry entry = null;
        try (RowTransaction transaction = store.begin(true)) {
            Entry made = work.run(transaction, history, history.nextId(List.of()));
            journal.prepare(made);
            entry = made;
            transaction.commit();
        } catch (GhostlightException e) {
            // A connection can break after the server has committed.
            if (entry == null || !committedAfterAll(journal, entry, e)) {
                throw e;
            }
            return entry;
        }
        try {
            notices.addAll(journal.finish(entry));
        } catch (IOException e) {
            notices.add(Message.of("writeback.unfinished", Failures.explain(e)));
        }
        return entry;
    }

    private boolean committedAfterAll(RowJournal journal, Entry entry, GhostlightException failure) {
        try {
            journal.settle();
            return History.read(journal.sidecar()).find(entry.id()).isPresent();
        } catch (IOException | GhostlightException e) {
            throw new GhostlightException(Message.of("writeback.interrupted", failure.explanation()), e);
        }
    }

    private List<Message> settle() throws IOException {
        RowJournal journal = new RowJournal(store, sidecar());
        if (!journal.isPending()) {
            return List.of();
        }
        try (Closeable lock = journal.sidecar().lock()) {
            return journal.settle();
        }
    }

    private static String lines(List<Edit> edits, Function<Edit, @Nullable String> text) {
        return edits.stream()
                .map(edit -> edit.target().scope() + " · " + edit.target().id() + "\n"
                        + (text.apply(edit) == null ? "" : text.apply(edit) + "\n"))
                .collect(Collectors.joining());
    }

    private Sidecar sidecar() throws IOException {
        Path location = store.info().location();
        return Sidecar.of(disk, Files.isDirectory(location) ? location : Sidecar.folderOf(location), location);
    }

    private <T> T reading(FileCall<T> call) {
        return FileCall.guarded("writeback.cannotRead", store.info(), call);
    }
}
