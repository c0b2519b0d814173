package ghostlight.writeback.rows;

import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.Targets;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.DraftRows;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.RowChange;
import ghostlight.store.database.RowTransaction;
import ghostlight.writeback.history.Change;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.RowEdit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the writes of an apply or an undo in a transaction, and returns the history's record of them. */
final class RowPlans {
    private RowPlans() {}

    /** Checks the edits and writes nothing. Returns the texts that need vectors. */
    static List<String> rehearse(DatabaseStore store, List<Edit> edits, Instant now) {
        Set<String> texts = new LinkedHashSet<>();
        Embedder standIn = text -> {
            texts.add(text);
            return new float[] {1};
        };
        try (RowTransaction transaction = store.begin(false)) {
            apply(transaction, new Recorder(new DraftRows(transaction::read)), edits, standIn, "", now);
        }
        return List.copyOf(texts);
    }

    static Entry apply(RowTransaction transaction, List<Edit> edits, Embedder embedder, String id, Instant now) {
        return apply(transaction, new Recorder(transaction), edits, embedder, id, now);
    }

    static Entry undo(
            DatabaseStore store, RowTransaction transaction, Entry apply, List<Change> chosen, String id, Instant now) {
        Map<String, RowEdit> made = apply.rows().stream().collect(Collectors.toMap(RowEdit::memoryId, edit -> edit));
        Recorder recorder = new Recorder(transaction);
        List<RowEdit> rows = new ArrayList<>();
        for (Change change : reversed(chosen)) {
            RowEdit edit = made.get(change.memoryId());
            if (edit == null) {
                throw new GhostlightException(
                        Message.of("database.purgedRow", change.memory().text()));
            }
            for (RowChange write : reversed(edit.changes())) {
                RowChange back = store.revert(write, recorder.read(write.row()).orElse(null))
                        .orElseThrow(() -> undoConflict(transaction, change));
                recorder.write(back.row(), back.after());
            }
            rows.add(recorder.take(change.memoryId()));
        }
        List<String> restored = chosen.stream().map(Change::memoryId).toList();
        return new Entry(id, now, apply.id(), List.of(), restored, List.of(), rows);
    }

    /** Reads the store again after a commit, and names the changes that the agent has already written over. */
    static List<Message> confirm(DatabaseStore store, List<Change> changes, boolean undone) {
        try (RowTransaction transaction = store.begin(false)) {
            return changes.stream()
                    .filter(change -> !Objects.equals(
                            textNow(transaction, change),
                            undone ? change.toEdit().oldText() : change.newText()))
                    .map(change -> change.memory().toMemory())
                    .map(memory ->
                            Message.of("writeback.doesNotStand", memory.place().toString(), memory.text()))
                    .toList();
        } catch (GhostlightException e) {
            return List.of(Message.of("writeback.unconfirmed", e.explanation()));
        }
    }

    private static Entry apply(
            RowTransaction transaction,
            Recorder recorder,
            List<Edit> edits,
            Embedder embedder,
            String id,
            Instant now) {
        requireUnchanged(transaction, edits);
        List<Change> changes = new ArrayList<>();
        List<RowEdit> rows = new ArrayList<>();
        for (Edit edit : edits) {
            String newId = transaction.carryOut(edit, recorder, embedder, now);
            rows.add(recorder.take(edit.target().id()));
            changes.add(Change.of(edit, edit.newText(), edit.retires() ? null : newId, 0));
        }
        if (rows.stream().allMatch(edit -> edit.changes().isEmpty())) {
            throw new GhostlightException(Message.of("writeback.nothingToApply"));
        }
        return new Entry(id, now, null, changes, List.of(), List.of(), rows);
    }

    private static void requireUnchanged(RowTransaction transaction, List<Edit> edits) {
        List<ConflictException.Versions> changed = new ArrayList<>();
        for (Edit edit : edits) {
            String now = edit.action() == Edit.Action.ADD
                    ? null
                    : transaction.textOf(edit.target()).orElse(null);
            if (!Objects.equals(now, edit.oldText())) {
                changed.add(Targets.versions(edit.target(), edit.target().text(), now));
            }
        }
        if (!changed.isEmpty()) {
            throw Targets.changed(changed.get(0).place(), changed);
        }
    }

    private static ConflictException undoConflict(RowTransaction transaction, Change change) {
        Memory old = change.memory().toMemory();
        String written = Objects.requireNonNullElse(change.newText(), old.text());
        ConflictException.Versions versions = Targets.versions(old, written, textNow(transaction, change));
        return new ConflictException(
                Message.of("writeback.undoConflict", old.place().toString(), versions.reviewed()), List.of(versions));
    }

    private static @Nullable String textNow(RowTransaction transaction, Change change) {
        Memory old = change.memory().toMemory();
        return transaction
                .textOf(old.withId(Objects.requireNonNullElse(change.newId(), old.id())))
                .orElse(null);
    }

    private static <T> List<T> reversed(List<T> list) {
        List<T> copy = new ArrayList<>(list);
        Collections.reverse(copy);
        return copy;
    }
}
