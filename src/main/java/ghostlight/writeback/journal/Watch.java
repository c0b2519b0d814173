package ghostlight.writeback.journal;

import ghostlight.model.Message;
import ghostlight.writeback.disk.Failures;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.journal.Step.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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
            if (!committed && lostFromLive(journal.steps().get(index), folder.agentsCopy(index))) {
                report.add(Message.of(
                        "writeback.displaced",
                        journal.steps().get(index).path(),
                        folder.agentsCopy(index).toString()));
                unresolved.add(folder.agentsCopy(index));
            }
        }
        return unresolved;
    }

    /** Whether the agent has saved a copy of the file from the other side of this write-back. */
    boolean overturned(Step step) throws IOException {
        Optional<byte[]> now = live(step);
        if (now.isEmpty()) {
            return false;
        }
        Version version = step.versionOf(now.get());
        if (version != Version.OTHER || step.linesRemoved().isEmpty()) {
            return version == (committed ? Version.OLD : Version.NEW);
        }
        Set<Integer> lines = Bytes.lineHashes(now.get());
        return committed ? lines.containsAll(step.linesRemoved()) : Collections.disjoint(lines, step.linesRemoved());
    }

    private boolean lostFromLive(Step step, Path agentsCopy) throws IOException {
        Optional<byte[]> copy = folder.sidecar().disk().read(agentsCopy);
        if (copy.isEmpty()) {
            return false;
        }
        Set<Integer> removed = Set.copyOf(step.linesRemoved());
        Stream<String> lines = Bytes.lines(copy.get()).filter(line -> !removed.contains(line.hashCode()));
        return !Bytes.hasEvery(live(step).orElse(new byte[0]), lines);
    }

    private Optional<byte[]> live(Step step) throws IOException {
        return folder.sidecar().disk().read(folder.sidecar().resolve(step.path()));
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
