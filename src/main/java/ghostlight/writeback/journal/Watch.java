package ghostlight.writeback.journal;

import ghostlight.model.Message;
import ghostlight.writeback.disk.Failures;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.journal.Step.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Looks at a finished write-back's side files for what the agent wrote to them. */
record Watch(JournalFolder folder, Journal journal, boolean committed) {
    /**
     * Puts appends back if it may write, and reports every side file that holds something the store does not.
     *
     * @return the side files that a person has yet to look at
     */
    Set<Path> sideFiles(boolean mayWrite, Report report) throws IOException {
        Set<Path> unresolved = new HashSet<>();
        for (int index = 0; index < journal.steps().size(); index++) {
            Path side = folder.side(index);
            Optional<byte[]> kept = folder.sidecar().disk().read(side);
            if (kept.isPresent() && !resolved(journal.steps().get(index), side, kept.get(), mayWrite, report)) {
                unresolved.add(side);
            }
        }
        return unresolved;
    }

    /** Whether the agent has saved a copy of the file from the other side of this write-back. */
    boolean overturned(Step step) throws IOException {
        Version other = committed ? Version.OLD : Version.NEW;
        Sidecar sidecar = folder.sidecar();
        return sidecar.disk()
                .read(sidecar.resolve(step.path()))
                .filter(now -> step.versionOf(now) == other)
                .isPresent();
    }

    private boolean resolved(Step step, Path side, byte[] kept, boolean mayWrite, Report report) throws IOException {
        Fingerprint base = committed ? step.before() : step.after();
        Fingerprint partner = committed ? step.after() : step.before();
        if (base != null && base.is(kept)) {
            return true;
        }
        Sidecar sidecar = folder.sidecar();
        boolean appended = step.versionOf(kept) == (committed ? Version.OLD : Version.NEW);
        if (appended && base != null && partner != null) {
            Carry carry = new Carry(sidecar, side, sidecar.resolve(step.path()), base, partner);
            try {
                if (mayWrite && carry.run(kept)) {
                    report.add(Message.of("writeback.putBack", step.path()));
                }
            } catch (IOException e) {
                report.add(Message.of("writeback.cannotPutBack", step.path(), Failures.explain(e)));
            }
            if (carry.complete(kept)) {
                return true;
            }
        }
        if (committed || appended) {
            report.add(Message.of("writeback.displaced", step.path(), side.toString()));
        } else {
            report.addConflict(folder.id(), Message.of("writeback.builtOn", step.path(), side.toString()));
        }
        return false;
    }
}
