package ghostlight.writeback.journal;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.writeback.disk.Sidecar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One file's change, ready to be staged. */
public final class FileWrite {
    /** Gives a staged file its permissions and dates. */
    public interface Finish {
        void apply(Path staged) throws IOException;
    }

    final Path live;
    final byte @Nullable [] before;
    final byte @Nullable [] after;
    final Finish finish;

    /**
     * Describes the change by the file's whole contents.
     *
     * @param live the file's real path
     * @param before null to create the file
     * @param after null to remove it
     */
    public FileWrite(Path live, byte @Nullable [] before, byte @Nullable [] after, Finish finish) {
        this.live = live;
        this.before = before;
        this.after = after;
        this.finish = finish;
    }

    public Path live() {
        return live;
    }

    /** Whether this is the same change as {@code planned}, made on a file that has since been appended to. */
    public boolean continues(FileWrite planned) {
        if (!live.equals(planned.live)) {
            return false;
        }
        if (before == null || after == null || planned.before == null || planned.after == null) {
            return Arrays.equals(before, planned.before) && Arrays.equals(after, planned.after);
        }
        return Bytes.startsWith(before, planned.before)
                && Bytes.startsWith(after, planned.after)
                && Arrays.equals(
                        before, planned.before.length, before.length, after, planned.after.length, after.length);
    }

    /** Refuses a read-only file, and one whose other hard links would keep the old text. */
    public void requireChangeable(Sidecar sidecar) throws IOException {
        sidecar.requireWritable(live);
        sidecar.requireWritable(Sidecar.folderOf(live));
        if (sidecar.disk().stat(live).filter(stat -> stat.links() > 1).isPresent()) {
            throw new GhostlightException(Message.of("writeback.hardLinks", sidecar.name(live)));
        }
    }

    int growth() {
        return (after == null ? 0 : after.length) - (before == null ? 0 : before.length);
    }

    Step step(Sidecar sidecar) {
        Set<Integer> removed = new TreeSet<>(before == null ? Set.of() : Bytes.lineHashes(before));
        removed.removeAll(after == null ? Set.of() : Bytes.lineHashes(after));
        return new Step(
                sidecar.name(live),
                before == null ? null : Fingerprint.of(before),
                after == null ? null : Fingerprint.of(after),
                List.copyOf(removed));
    }
}
