package ghostlight.writeback;

import ghostlight.model.AgentMustStopException;
import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.FileDiff;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.model.Transaction;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The only way in which Ghostlight changes a store. {@code docs/write-back.md} states what it promises. */
public interface StoreWriter {
    /**
     * Finishes or rolls back an interrupted write-back, and says what it did and what needs a person. To be called at
     * every open. With nothing to recover it writes nothing.
     *
     * @throws GhostlightException if a newer Ghostlight has written to the store
     */
    List<Message> recover();

    /** {@code live}, and after it the retired memories and the old text of rewritten ones. */
    List<Memory> withHistory(List<Memory> live);

    /** Why this edit cannot be made as things are set up, if it cannot. */
    Optional<Message> obstacleTo(Edit edit);

    /** Writes and sends nothing, and fails as {@link #apply} would on a clash or a conflict. */
    List<FileDiff> preview(List<Suggestion> suggestions);

    /**
     * Applies all the suggestions, or none.
     *
     * @throws ConflictException if a memory to be edited has changed
     * @throws AgentMustStopException if the disk has no atomic exchange, unless {@code agentStopped}
     */
    Receipt apply(List<Suggestion> suggestions, Instant now, boolean agentStopped);

    /**
     * Takes back an apply's edits to those memories or, given none, all that still stand. It fails as {@link #apply}
     * does. The memories of a removed file come back together; the receipt has them all.
     */
    Receipt undo(String transactionId, Set<String> memoryIds, Instant now, boolean agentStopped);

    /** Newest first. */
    List<Transaction> transactions();

    /** Removes a memory's text for good from the history, the journals and the kept files, and says where it remains. */
    List<Message> purge(String memoryId);
}
