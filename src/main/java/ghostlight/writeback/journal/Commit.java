package ghostlight.writeback.journal;

import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.JsonFiles;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.journal.JournalFolder.State;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** One try at changing a set of files: stage, journal, swap, look at what came out, and mark it done. */
public final class Commit {
    private final Sidecar sidecar;
    private final Disk disk;
    private final JournalFolder folder;
    private final List<FileWrite> writes;

    public Commit(Sidecar sidecar, String id, List<FileWrite> writes) {
        this.sidecar = sidecar;
        this.disk = sidecar.disk();
        this.folder = new JournalFolder(sidecar, id);
        // Additions go first, so that a move that is half done shows a memory twice rather than not at all.
        this.writes = writes.stream()
                .sorted(Comparator.comparingInt(FileWrite::growth).reversed())
                .toList();
    }

    /**
     * Whether it returns false or throws, {@link Recovery} must run next.
     *
     * @param entry the history's record of this change
     * @param stillRight asked if the agent appended meanwhile, with the displaced files by their paths
     * @return false if a file was no longer the one that was planned on
     */
    public boolean run(Instant now, byte[] entry, Predicate<Map<Path, byte[]>> stillRight) throws IOException {
        for (FileWrite write : writes) {
            write.requireChangeable(sidecar);
        }
        stage(now, entry);
        for (FileWrite write : writes) {
            if (!asPlanned(write, disk.read(write.live))) {
                folder.discard();
                return false;
            }
        }
        for (int step = 0; step < writes.size(); step++) {
            if (!swap(step)) {
                return false;
            }
        }
        for (Path changed : writes.stream()
                .map(write -> Sidecar.folderOf(write.live))
                .distinct()
                .toList()) {
            disk.sync(changed);
        }
        disk.sync(folder.path());
        if (!displacedWereReviewed(stillRight)) {
            return false;
        }
        folder.mark(State.COMMITTED);
        folder.fileEntry();
        return true;
    }

    public boolean committed() throws IOException {
        return folder.state().equals(Optional.of(State.COMMITTED));
    }

    private void stage(Instant now, byte[] entry) throws IOException {
        JournalFolder scratch = folder.scratch();
        disk.privateFolder(scratch.path());
        for (int step = 0; step < writes.size(); step++) {
            FileWrite write = writes.get(step);
            if (write.after != null) {
                disk.create(scratch.side(step), write.after);
                write.finish.apply(scratch.side(step));
                disk.sync(scratch.side(step));
            }
        }
        Journal journal = Journal.of(
                now, writes.stream().map(write -> write.step(sidecar)).toList());
        createSynced(scratch.journalFile(), JsonFiles.write(journal));
        createSynced(scratch.entryFile(), entry);
        createSynced(scratch.path().resolve(State.PENDING.marker), new byte[0]);
        disk.sync(scratch.path());
        disk.rename(scratch.path(), folder.path());
        disk.sync(sidecar.journal());
    }

    private void createSynced(Path file, byte[] bytes) throws IOException {
        disk.create(file, bytes);
        disk.sync(file);
    }

    private boolean swap(int step) throws IOException {
        FileWrite write = writes.get(step);
        Path side = folder.side(step);
        try {
            if (write.before == null) {
                makeFolder(Sidecar.folderOf(write.live));
                Swap.moveNew(sidecar, side, write.live);
                return true;
            }
            if (write.after == null) {
                disk.rename(write.live, side);
            } else {
                Swap.trade(sidecar, side, write.live);
            }
        } catch (NoSuchFileException | FileAlreadyExistsException e) {
            return false; // The agent removed the file, or made it, just now.
        }
        return asPlanned(write, disk.read(side));
    }

    private void makeFolder(Path missing) throws IOException {
        if (disk.stat(missing).isEmpty()) {
            makeFolder(Sidecar.folderOf(missing));
            disk.privateFolder(missing);
            disk.copyAttributes(Sidecar.folderOf(missing), missing);
            sidecar.syncFolderOf(missing);
        }
    }

    private boolean displacedWereReviewed(Predicate<Map<Path, byte[]>> stillRight) throws IOException {
        Map<Path, byte[]> grown = new HashMap<>();
        for (int step = 0; step < writes.size(); step++) {
            FileWrite write = writes.get(step);
            if (write.before != null) {
                Optional<byte[]> displaced = disk.read(folder.side(step));
                if (!asPlanned(write, displaced)) {
                    return false;
                }
                if (displaced.orElseThrow().length > write.before.length) {
                    grown.put(write.live, displaced.get());
                }
            }
        }
        return grown.isEmpty() || stillRight.test(grown);
    }

    /** An append is no conflict, unless the file is to be removed. */
    private static boolean asPlanned(FileWrite write, Optional<byte[]> found) {
        if (write.before == null || write.after == null) {
            return Arrays.equals(write.before, found.orElse(null));
        }
        return found.isPresent() && Bytes.startsWith(found.get(), write.before);
    }
}
