package ghostlight.writeback;

import ghostlight.model.ConflictException;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.FileStore;
import ghostlight.store.TextFile;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.history.Change;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.FileChange;
import ghostlight.writeback.journal.FileWrite;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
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
                new Entry(id, now, choice.apply().id(), List.of(), List.copyOf(choice.ids()), plan.records));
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
        String text = files.text(file).orElse("");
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
            conflicts.add(new ConflictException.Versions(
                    first.memory().toMemory().place(), first.memory().text(), present.get()));
        }
    }

    private void write(FileChange record, String text) throws IOException {
        String file = record.file();
        FileChange.Original original = record.original();
        Path live = files.sidecar().resolve(file);
        byte[] before = files.bytes(file).orElse(null);
        byte[] after = encoding(record).encode(text, file);
        Disk disk = files.sidecar().disk();
        writes.add(new FileWrite(live, before, after, staged -> {
            if (before != null) {
                disk.copyAttributes(live, staged);
            } else if (original.permissions() != null) {
                disk.copyOwner(files.sidecar().root(), staged);
                disk.setPermissions(staged, original.permissions());
            }
            // Some hosts tell a memory's age by its file's date.
            if (original.bytes().is(after)) {
                disk.setModified(staged, original.modified());
            }
        }));
    }

    /** A file that has lost its last Chinese character no longer shows that it was GBK, so the record decides if it can. */
    private TextFile encoding(FileChange record) {
        FileChange.Original original = record.original();
        TextFile recorded = new TextFile("", Charset.forName(original.charset()), original.bom());
        return files.file(record.file())
                .filter(now -> !now.charset().equals(StandardCharsets.UTF_8)
                        || now.bom()
                        || !now.text().chars().allMatch(character -> character < 0x80))
                .orElse(
                        recorded.charset().name().startsWith("GB")
                                        || files.file(record.file()).isEmpty()
                                ? recorded
                                : files.file(record.file()).get());
    }
}
