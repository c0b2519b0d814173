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
import java.util.function.Predicate;

/**
 * Takes back an unfinished write-back. It goes by what the files hold, never by notes of progress, so it can be
 * interrupted and run again. A file that the agent has built on stays, and so does its side file, for {@link Watch}.
 */
final class Rollback {
    private static final int COPY_TRIES = 3;

    private final Sidecar sidecar;
    private final Disk disk;

    Rollback(Sidecar sidecar) {
        this.sidecar = sidecar;
        this.disk = sidecar.disk();
    }

    void run(JournalFolder folder, Journal journal) throws IOException {
        for (int index = journal.steps().size() - 1; index >= 0; index--) {
            Step step = journal.steps().get(index);
            Path live = sidecar.resolve(step.path());
            Path side = folder.side(index);
            Swap.mend(disk, side);
            if (step.before() == null) {
                takeOut(step, side, live);
            } else if (holds(side, step, version -> version != Version.NEW)) {
                if (step.after() == null) {
                    copyAgentsVersion(step, side, folder.agentsCopy(index));
                    putBack(side, live);
                } else if (holds(live, step, version -> version == Version.NEW)) {
                    copyAgentsVersion(step, side, folder.agentsCopy(index));
                    swapBack(side, live);
                }
            }

            if (disk.stat(Sidecar.folderOf(live)).isPresent()) {
                sidecar.syncFolderOf(live);
            }
        }
        disk.sync(folder.path());
        folder.mark(JournalFolder.State.ROLLED_BACK);
    }

    private void swapBack(Path side, Path live) throws IOException {
        try {
            Swap.trade(sidecar, side, live);
        } catch (NoSuchFileException e) {
            Swap.mend(disk, side); // The agent removed the file just now.
        }
    }

    /** The agent may have read our version, which lacks its last write, and may save that over the one we put back. */
    private void copyAgentsVersion(Step step, Path side, Path copy) throws IOException {
        byte[] copied = null;
        for (int tries = 0; tries < COPY_TRIES; tries++) {
            byte[] kept = disk.read(side).orElse(null);
            if (kept == null
                    || Arrays.equals(kept, copied)
                    || Objects.requireNonNull(step.before()).is(kept)) {
                return;
            }
            sidecar.publish(copy, merged(disk.read(copy).orElse(new byte[0]), kept));
            copied = kept;
        }
    }

    /** A copy from an interrupted rollback may be the only one left of a write, so it is never just replaced. */
    private static byte[] merged(byte[] earlier, byte[] later) {
        if (Bytes.hasEvery(later, Bytes.lines(earlier))) {
            return later;
        }
        if (Bytes.hasEvery(earlier, Bytes.lines(later))) {
            return earlier;
        }
        byte[] both = Arrays.copyOf(earlier, earlier.length + later.length);
        System.arraycopy(later, 0, both, earlier.length, later.length);
        return both;
    }

    private boolean holds(Path file, Step step, Predicate<Version> version) throws IOException {
        return disk.read(file).map(step::versionOf).filter(version).isPresent();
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
