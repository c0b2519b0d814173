package ghostlight.writeback.journal;

import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.JsonFiles;
import ghostlight.writeback.disk.Sidecar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One write-back's journal, its marker, and a side file for each step. */
record JournalFolder(Sidecar sidecar, String id) {
    /** A folder with this ending holds nothing that matters: it is not yet begun, or it is being removed. */
    static final String SCRATCH = ".tmp";

    /** The marker is an empty file that changes its name, which a full disk allows. */
    enum State {
        PENDING("pending"),
        COMMITTED("committed"),
        ROLLED_BACK("rolled-back");

        final String marker;

        State(String marker) {
            this.marker = marker;
        }
    }

    Path path() {
        return sidecar.journal().resolve(id);
    }

    Path journalFile() {
        return path().resolve("journal.json");
    }

    /** The history's entry, which waits here until the commit. */
    Path entryFile() {
        return path().resolve("entry.json");
    }

    /** Holds the new version before the swap, and the displaced one after it. */
    Path side(int step) {
        return path().resolve(step + ".kept");
    }

    /** A copy of what the agent wrote just before the swap, taken when that was rolled back. */
    Path agentsCopy(int step) {
        return path().resolve(step + ".agent");
    }

    JournalFolder scratch() {
        return new JournalFolder(sidecar, id + SCRATCH);
    }

    /** Empty if it is missing or damaged. */
    Optional<Journal> journal() throws IOException {
        for (String name : sidecar.disk().list(path())) {
            if (!inPlace(path().resolve(name))) {
                return Optional.empty();
            }
        }
        Optional<byte[]> bytes = sidecar.disk().read(journalFile());
        return bytes.isEmpty() ? Optional.empty() : JsonFiles.read(bytes.get(), Journal.class, journalFile());
    }

    Optional<State> state() throws IOException {
        List<String> names = sidecar.disk().list(path());
        return Stream.of(State.COMMITTED, State.ROLLED_BACK, State.PENDING)
                .filter(state -> names.contains(state.marker))
                .findFirst();
    }

    void mark(State outcome) throws IOException {
        sidecar.disk().rename(path().resolve(State.PENDING.marker), path().resolve(outcome.marker));
        sidecar.disk().sync(path());
    }

    /** Moves the entry of a committed write-back into the history. */
    void fileEntry() throws IOException {
        sidecar.disk().sync(path()); // An entry must never outlast its marker.
        sidecar.disk().rename(entryFile(), sidecar.history().resolve(id + ".json"));
        sidecar.disk().sync(sidecar.history());
        sidecar.disk().sync(path());
    }

    /** Leaves only those files, and what is needed to go on watching them. */
    void removeTextExcept(Set<Path> wanted) throws IOException {
        for (String name : sidecar.disk().list(path())) {
            Path file = path().resolve(name);
            boolean holdsText = file.equals(entryFile())
                    || Stream.of(".kept", ".agent", ".link", SCRATCH).anyMatch(name::endsWith);
            if (holdsText && !wanted.contains(file)) {
                sidecar.disk().delete(file);
            }
        }
        sidecar.disk().sync(path());
    }

    void discard() throws IOException {
        Disk disk = sidecar.disk();
        if (!id.endsWith(SCRATCH)) {
            disk.rename(path(), scratch().path());
            disk.sync(sidecar.journal());
            scratch().discard();
            return;
        }
        // A link is removed, never followed.
        if (inPlace(path())) {
            for (String name : disk.list(path())) {
                disk.delete(path().resolve(name));
            }
        }
        disk.delete(path());
        disk.sync(sidecar.journal());
    }

    /** We make no symbolic links here. One that came with a copied store must not lead recovery to other files. */
    private boolean inPlace(Path path) throws IOException {
        Path expected = sidecar.disk()
                .realPath(sidecar.journal())
                .resolve(sidecar.journal().relativize(path));
        return sidecar.disk().realPath(path).equals(expected);
    }
}
