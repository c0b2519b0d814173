package ghostlight.writeback.files;

import ghostlight.model.ConflictException;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.FileStore;
import ghostlight.store.Targets;
import ghostlight.text.TextFile;
import ghostlight.writeback.UndoChoice;
import ghostlight.writeback.history.Change;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.FileChange;
import ghostlight.writeback.journal.FileWrite;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What taking back some of an apply would make of the store's files as they are now. */
final class UndoPlan {
    private final FileStore store;
    private final Snapshot files;
    private final UndoChoice choice;
    private final List<FileWrite> writes = new ArrayList<>();
    private final List<FileChange> records = new ArrayList<>();
    private final List<ConflictException.Versions> conflicts = new ArrayList<>();

    private UndoPlan(FileStore store, Snapshot files, UndoChoice choice) {
        this.store = store;
        this.files = files;
        this.choice = choice;
    }

    static Proposal propose(FileStore store, Snapshot files, UndoChoice choice, String id, Instant now)
            throws IOException {
        UndoPlan plan = new UndoPlan(store, files, choice);
        for (FileChange file : choice.files()) {
            plan.undo(file);
        }
        if (!plan.conflicts.isEmpty()) {
            ConflictException.Versions first = plan.conflicts.get(0);
            Message why = Message.of("writeback.undoConflict", first.place().toString(), first.reviewed());
            throw new ConflictException(why, plan.conflicts);
        }
        return new Proposal(
                plan.writes,
                new Entry(id, now, choice.apply().id(), List.of(), List.copyOf(choice.ids()), plan.records, List.of()));
    }

    private void undo(FileChange record) throws IOException {
        String file = record.file();
        Set<String> withHunks = record.hunks().stream()
                .flatMap(hunk -> hunk.memoryIds().stream())
                .collect(Collectors.toSet());
        List<Change> changes = choice.changes().stream()
                .filter(change -> withHunks.contains(change.memoryId())
                        || change.memory().file().equals(file))
                .toList();
        if (changes.isEmpty()) {
            return;
        }
        if (record.removed()) {
            recreate(record, changes.get(0));
            return;
        }
        String text = current(record).text();
        FileUndo undo = new FileUndo(store, record, text, choice.apply().changes(), files::text);
        conflicts.addAll(undo.takeBack(changes));
        records.add(undo.draft().record(file, record.original()));
        if (!undo.draft().text().equals(text)) {
            write(record, undo.draft().text());
        }
    }

    private void recreate(FileChange record, Change first) throws IOException {
        if (record.hunks().isEmpty()) {
            throw new GhostlightException(Message.of("writeback.purgedFile", record.file()));
        }
        String text = record.hunks().get(0).removed();
        Optional<String> present = files.text(record.file());
        if (present.isEmpty()) {
            write(record, text);
        } else if (!present.get().startsWith(text)) {
            conflicts.add(
                    Targets.versions(first.memory().toMemory(), first.memory().text(), present.get()));
        }
    }

    private void write(FileChange record, String text) throws IOException {
        boolean takeAway = record.original() == null && text.isEmpty();
        writes.add(Staging.write(
                files,
                record.file(),
                takeAway ? null : current(record).encode(text, record.file()),
                record.original()));
    }

    /**
     * An encoding is guessed from the bytes, and a file that has lost its Chinese no longer shows that it was GBK. So the
     * recorded one holds, unless the file has since been saved in another.
     */
    private TextFile current(FileChange record) {
        FileChange.Original original = record.original();
        if (original == null) {
            return files.file(record.file()).orElse(Staging.NEW_FILE);
        }
        Charset charset = Charset.forName(original.charset());
        boolean bom = original.bom();

        byte[] bytes = files.bytes(record.file()).orElse(new byte[0]);
        if (bytes.length == 0) {
            return new TextFile("", charset, bom);
        }
        TextFile guessed = files.file(record.file()).orElseThrow();
        String text = new String(bytes, charset);
        boolean unicode = guessed.charset().name().startsWith("UTF");
        boolean fits =
                !bom && Arrays.equals(text.getBytes(charset), bytes) && (!unicode || text.equals(guessed.text()));
        return fits && !charset.name().startsWith("UTF") ? new TextFile(text, charset, false) : guessed;
    }
}
