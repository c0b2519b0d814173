package ghostlight.store.database;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import java.time.Instant;
import java.util.Optional;

/**
 * One transaction of a database. In one that writes, a row that has been read stays locked until the end. Every method
 * fails with a {@link GhostlightException} that holds no password.
 */
public interface RowTransaction extends Rows, AutoCloseable {
    /** The text that the agent would read for this memory now; empty if it is gone or retired. */
    Optional<String> textOf(Memory memory);

    /**
     * Makes an edit whose target is known to be unchanged. It is rehearsed first, so it changes nothing but {@code rows}.
     *
     * @param rows this transaction's, as the edits before left them; what is written to them can be undone
     * @return the memory's id afterwards
     */
    String carryOut(Edit edit, Rows rows, Embedder embedder, Instant now);

    void commit();

    /** Rolls back whatever was not committed. */
    @Override
    void close();
}
