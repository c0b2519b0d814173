package ghostlight.writeback.rows;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowId;
import ghostlight.store.database.RowTransaction;
import ghostlight.writeback.disk.JsonFiles;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.History;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Ties a database's commit to the history. The entry is synced before the commit and filed after it, so one that is
 * still pending means a crash between the two, and the rows tell on which side. The caller holds the lock.
 */
record RowJournal(DatabaseStore store, Sidecar sidecar) {
    boolean isPending() throws IOException {
        return sidecar.disk().stat(pending()).isPresent();
    }

    /** Once this returns, {@link #finish} or {@link #settle} has to follow. */
    void prepare(Entry entry) throws IOException {
        sidecar.publish(pending(), JsonFiles.write(entry));
    }

    /** After the commit: the host's log, then our history. */
    List<Message> finish(Entry entry) throws IOException {
        List<Message> notices = new ArrayList<>();
        try {
            store.log(entry.time(), entry.rowChanges());
        } catch (GhostlightException e) {
            notices.add(Message.of("database.notLogged", e.explanation()));
        }
        sidecar.disk().rename(pending(), History.fileOf(sidecar, entry));
        sidecar.disk().sync(sidecar.history());
        sidecar.disk().sync(sidecar.journal());
        return notices;
    }

    /** Files a pending entry if its commit happened, and drops it if not. */
    List<Message> settle() throws IOException {
        sidecar.disk().delete(pending().resolveSibling(pending().getFileName() + ".tmp"));
        Optional<byte[]> bytes = sidecar.disk().read(pending());
        if (bytes.isEmpty()) {
            return List.of();
        }
        Entry entry = JsonFiles.read(bytes.get(), Entry.class, pending())
                .filter(read -> read.id().matches("\\d{1,9}"))
                .orElseThrow(() -> new GhostlightException(
                        Message.of("database.damagedJournal", pending().toString())));
        String address = store.info().address();
        Outcome outcome = outcomeOf(entry);
        if (outcome == Outcome.NOT_COMMITTED) {
            sidecar.disk().delete(pending());
            sidecar.disk().sync(sidecar.journal());
            return List.of(Message.of("writeback.rolledBack", entry.time(), address));
        }
        List<Message> notices = new ArrayList<>(finish(entry));
        notices.add(
                outcome == Outcome.COMMITTED
                        ? Message.of("writeback.finished", entry.time(), address)
                        : Message.of("database.uncertain", entry.time(), address));
        return notices;
    }

    private enum Outcome {
        COMMITTED,
        NOT_COMMITTED,
        /** The agent has since changed every row. */
        UNKNOWN
    }

    /** Its transaction writes, so that it waits for a commit that is still on its way. */
    private Outcome outcomeOf(Entry entry) {
        try (RowTransaction transaction = store.begin(true)) {
            List<RowChange> written = new ArrayList<>();
            boolean untouched = false;
            for (RowChange change : net(entry)) {
                Row now = transaction.read(change.row()).orElse(null);
                if (Objects.equals(now, change.after())) {
                    written.add(change);
                } else if (Objects.equals(now, change.before())) {
                    untouched = true;
                }
            }
            // The agent can delete a row too, but it cannot have written the very one that we did.
            boolean ours = written.stream().anyMatch(change -> change.after() != null);
            if (untouched && !ours) {
                return Outcome.NOT_COMMITTED;
            }
            return written.isEmpty() ? Outcome.UNKNOWN : Outcome.COMMITTED;
        }
    }

    /** Each row's first and last state. */
    private static List<RowChange> net(Entry entry) {
        Map<RowId, RowChange> byRow = new LinkedHashMap<>();
        entry.rowChanges()
                .forEach(change -> byRow.merge(
                        change.row(),
                        change,
                        (first, last) -> new RowChange(first.row(), first.before(), last.after())));
        return byRow.values().stream()
                .filter(change -> !Objects.equals(change.before(), change.after()))
                .toList();
    }

    private Path pending() {
        return sidecar.journal().resolve("pending.json");
    }
}
