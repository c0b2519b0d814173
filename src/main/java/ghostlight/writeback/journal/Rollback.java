package ghostlight.writeback.journal;

import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.journal.Step.Version;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/**
 * Takes back an unfinished write-back. It goes by what the files hold, never by notes of progress, so it can be
 * interrupted and run again. A file that the agent has built on stays, and so does its side file, for {@link Watch}.
 */
record Rollback(Sidecar sidecar, Disk disk) {
    void run(JournalFolder folder, Journal journal) throws IOException {
        for (int index = journal.steps().size() - 1; index >= 0; index--) {
            Step step = journal.steps().get(index);
            Path live = sidecar.resolve(step.path());
            if (step.before() == null) {
                takeOut(step, folder.side(index), live);
            } else if (step.after() == null) {
                putBack(folder.side(index), live);
            } else {
                swapBack(step, folder.side(index), live);
            }
            if (disk.stat(Sidecar.folderOf(live)).isPresent()) {
                sidecar.syncFolderOf(live);
            }
        }
        disk.sync(folder.path());
        folder.mark(JournalFolder.State.ROLLED_BACK);
    }

    private void swapBack(Step step, Path side, Path live) throws IOException {
        Swap.mend(disk, side);
        boolean swapped = disk.read(side)
                .filter(kept -> step.versionOf(kept) != Version.NEW)
                .isPresent();
        if (swapped
                && disk.read(live)
                        .filter(now -> step.versionOf(now) == Version.NEW)
                        .isPresent()) {
            try {
                Swap.trade(sidecar, side, live);
            } catch (NoSuchFileException e) {
                Swap.mend(disk, side); // The agent removed the file just now.
            }
        }
    }

    private void putBack(Path side, Path live) throws IOException {
        Optional<byte[]> kept = disk.read(side);
        if (kept.isEmpty()) {
            return;
        }
        try {
            Swap.moveNew(sidecar, side, live);
        } catch (FileAlreadyExistsException e) {
            if (holdsAllOf(live, kept.get())) {
                sidecar.syncFolderOf(live);
                disk.delete(side);
            }
        }
    }

    private void takeOut(Step step, Path side, Path live) throws IOException {
        Optional<byte[]> now = disk.read(live);
        if (now.isEmpty()) {
            return;
        }
        Fingerprint ours = Objects.requireNonNull(step.after());
        if (disk.read(side)
                .filter(kept -> !ours.is(kept) && !Arrays.equals(kept, now.get()))
                .isPresent()) {
            return; // It was taken out before, with a write of the agent's that has to be kept.
        }
        disk.delete(side);
        if (ours.is(now.get())) {
            disk.rename(live, side);
        } else {
            disk.create(side, new byte[0]); // There was no such file before: an empty one has the conflict reported.
        }
    }

    private boolean holdsAllOf(Path live, byte[] kept) throws IOException {
        return disk.read(live).filter(now -> Bytes.startsWith(now, kept)).isPresent();
    }
}
