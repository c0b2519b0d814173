package ghostlight.writeback.files;

import ghostlight.model.Edit;
import ghostlight.model.FileDiff;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.model.Transaction;
import ghostlight.store.FileStore;
import ghostlight.writeback.Composer;
import ghostlight.writeback.FileCall;
import ghostlight.writeback.Purge;
import ghostlight.writeback.StoreWriter;
import ghostlight.writeback.UndoChoice;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.LocalDisk;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.History;
import ghostlight.writeback.history.PastMemories;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes back to a store of files, by swapping each for its new version. */
public final class FileWriteBack implements StoreWriter {
    private static final String NO_EXCHANGE = "GHOSTLIGHT_NO_EXCHANGE";

    private final FileStore store;
    private final Disk disk;

    public FileWriteBack(FileStore store) {
        this(store, new LocalDisk(!"1".equals(System.getenv(NO_EXCHANGE))));
    }

    /** With {@code new LocalDisk(false)}, it takes the path of a disk that has no atomic exchange. */
    public FileWriteBack(FileStore store, Disk disk) {
        this.store = store;
        this.disk = disk;
    }

    @Override
    public List<Message> recover() {
        return reading(() -> Opening.check(sidecar()));
    }

    @Override
    public List<Memory> withHistory(List<Memory> live) {
        return reading(() -> PastMemories.add(live, History.read(sidecar())));
    }

    @Override
    public Optional<Message> obstacleTo(Edit edit) {
        return store.whyReadOnly();
    }

    @Override
    public List<FileDiff> preview(List<Suggestion> suggestions) {
        List<Edit> edits = Composer.compose(suggestions);
        return reading(() -> new ApplyPlan(store, edits, new Snapshot(sidecar())).diffs());
    }

    @Override
    public Receipt apply(List<Suggestion> suggestions, Instant now, boolean agentStopped) {
        List<Edit> edits = Composer.compose(suggestions);
        return transact(
                (files, history, id) -> FileCall.unchecked(() -> new ApplyPlan(store, edits, files).proposal(id, now)),
                now,
                agentStopped);
    }

    @Override
    public Receipt undo(String transactionId, Set<String> memoryIds, Instant now, boolean agentStopped) {
        return transact(
                (files, history, id) -> {
                    UndoChoice choice = UndoChoice.of(history, transactionId, memoryIds);
                    return FileCall.unchecked(() -> UndoPlan.propose(store, files, choice, id, now));
                },
                now,
                agentStopped);
    }

    @Override
    public List<Transaction> transactions() {
        return reading(() -> History.read(sidecar()).transactions());
    }

    @Override
    public List<Message> purge(String memoryId) {
        return guarded("writeback.purgeFailed", () -> Purge.run(store, sidecar(), memoryId));
    }

    private Receipt transact(Proposal.Planner planner, Instant now, boolean agentStopped) {
        HostCommit commit = new HostCommit(store);
        Transactor.Done done = guarded(
                "writeback.failed", () -> new Transactor(sidecar(), commit.guard(planner), now).run(agentStopped));
        Entry entry = done.entry();
        List<Message> notices = new ArrayList<>(done.notices());
        notices.addAll(commit.commit(entry));
        notices.addAll(Confirmation.check(store, done.history().changes(entry), entry.undoes() != null));
        notices.addAll(store.afterWriteBack());
        return new Receipt(done.history().transaction(entry), notices);
    }

    private Sidecar sidecar() throws IOException {
        return Sidecar.of(disk, store.root(), store.info().location());
    }

    private <T> T reading(FileCall<T> call) {
        return guarded("writeback.cannotRead", call);
    }

    private <T> T guarded(String key, FileCall<T> call) {
        return FileCall.guarded(key, store.info(), call);
    }
}
