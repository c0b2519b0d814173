package ghostlight.app;

import ghostlight.model.FileDiff;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.model.Transaction;
import ghostlight.store.Store;
import ghostlight.writeback.StoreWriter;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes to a store, and takes writes back. Pass {@code agentStopped} only after a person has answered an {@link AgentMustStopException}. */
public final class Changes {
    private final StoreWriter writeBack;
    private final StoreRecords records;
    private final Store store;

    Changes(StoreWriter writeBack, StoreRecords records, Store store) {
        this.writeBack = writeBack;
        this.records = records;
        this.store = store;
    }

    public List<FileDiff> preview(List<Suggestion> suggestions) {
        return writeBack.preview(suggestions);
    }

    /** What a person should know before applying these. */
    public List<Message> warnings(List<Suggestion> suggestions) {
        return store.beforeWriteBack(suggestions.stream()
                .flatMap(suggestion -> suggestion.edits().stream())
                .toList());
    }

    /** All or none. */
    public Receipt apply(List<Suggestion> suggestions, boolean agentStopped) {
        Receipt receipt = writeBack.apply(suggestions, Instant.now(), agentStopped);
        try {
            records.spend(receipt.transaction().edits());
            return receipt;
        } catch (GhostlightException e) {
            // The store is written, so this must not look like a failed apply.
            return new Receipt(
                    receipt.transaction(),
                    Stream.concat(receipt.notices().stream(), Stream.of(e.explanation()))
                            .toList());
        }
    }

    /** Newest first. */
    public List<Transaction> history() {
        return writeBack.transactions();
    }

    /** The latest apply that can be taken back, among those that edited all of these memories. */
    public Transaction lastApplyTo(Set<String> memoryIds) {
        return history().stream()
                .filter(Transaction::undoable)
                .filter(apply -> memoryIds.stream()
                        .allMatch(id -> !apply.undone().contains(id)
                                && apply.edits().stream()
                                        .anyMatch(edit -> edit.target().id().equals(id))))
                .findFirst()
                .orElseThrow(() -> new GhostlightException(
                        memoryIds.isEmpty()
                                ? Message.of("app.nothingToUndo", store.info().address())
                                : Message.of(
                                        "app.noEditToUndo", store.info().address(), String.join(", ", memoryIds))));
    }

    /** Takes back the edits to those memories or, if none is named, all that still stand. This also restores a retired memory. */
    public Receipt undo(String transactionId, Set<String> memoryIds, boolean agentStopped) {
        return writeBack.undo(transactionId, memoryIds, Instant.now(), agentStopped);
    }

    /** Removes a memory's old text for good, from the store's history and from the workspace. */
    public List<Message> purge(String memoryId) {
        List<Message> notices = writeBack.purge(memoryId);
        records.purge(memoryId);
        return notices;
    }

    /** Finishes or rolls back an interrupted write-back, and says what it did. An audit does this too. */
    public List<Message> recover() {
        return writeBack.recover();
    }
}
