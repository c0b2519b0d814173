package ghostlight.writeback.journal;

import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.Sidecar;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;

/** Trades a side file for a live one: in one step where the disk can, and otherwise by a link and two renames. */
public final class Swap {
    private static final int TRIES = 5;
    private static final Duration BACKOFF = Duration.ofMillis(25);

    /** What a disk offers. */
    public enum Means {
        EXCHANGE,
        LINK_AND_RENAME,
        NONE
    }

    private Swap() {}

    /** Tries both ways on two scratch files. */
    public static Means probe(Sidecar sidecar) throws IOException {
        Disk disk = sidecar.disk();
        JournalFolder scratch = new JournalFolder(sidecar, "probe").scratch();
        disk.privateFolder(scratch.path());
        disk.create(scratch.side(0), new byte[0]);
        disk.create(scratch.side(1), new byte[0]);
        Means means = disk.exchange(scratch.side(0), scratch.side(1)) ? Means.EXCHANGE : Means.LINK_AND_RENAME;
        if (means != Means.EXCHANGE) {
            try {
                disk.link(scratch.side(2), scratch.side(0));
            } catch (IOException e) {
                means = Means.NONE;
            }
        }
        scratch.discard();
        return means;
    }

    static void trade(Sidecar sidecar, Path side, Path live) throws IOException {
        Disk disk = sidecar.disk();
        if (disk.exchange(side, live)) {
            return;
        }
        for (int tries = 1; ; tries++) {
            // The link is taken anew each time, so that it is the latest version that is kept and checked.
            disk.link(spare(side), live);
            sidecar.syncFolderOf(side);
            try {
                disk.rename(side, live);
                break;
            } catch (FileSystemException e) {
                // Windows refuses while another program has the file open.
                if (tries == TRIES
                        || e instanceof NoSuchFileException
                        || disk.stat(side).isEmpty()) {
                    throw e;
                }
                disk.delete(spare(side));
                disk.pause(BACKOFF.multipliedBy(tries));
            }
        }
        disk.rename(spare(side), side);
    }

    /** Brings an interrupted link and rename to where an exchange would be: done, or not begun. */
    static void mend(Disk disk, Path side) throws IOException {
        if (disk.stat(spare(side)).isEmpty()) {
            return;
        }
        if (disk.stat(side).isPresent()) {
            disk.delete(spare(side));
        } else {
            disk.rename(spare(side), side);
        }
    }

    /** Moves a file to a name that must be free. */
    static void moveNew(Sidecar sidecar, Path from, Path to) throws IOException {
        sidecar.disk().link(to, from);
        sidecar.syncFolderOf(to);
        sidecar.disk().delete(from);
    }

    private static Path spare(Path side) {
        return side.resolveSibling(side.getFileName() + ".link");
    }
}
