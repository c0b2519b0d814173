package ghostlight.writeback.files;

import ghostlight.model.AgentMustStopException;
import ghostlight.model.ConflictException;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.writeback.disk.Failures;
import ghostlight.writeback.disk.JsonFiles;
import ghostlight.writeback.disk.Locks;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.History;
import ghostlight.writeback.journal.Commit;
import ghostlight.writeback.journal.FileWrite;
import ghostlight.writeback.journal.Recovery;
import ghostlight.writeback.journal.Report;
import ghostlight.writeback.journal.Swap;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries one apply or undo through: lock, recover, plan, commit, and plan again if the agent got in between. */
final class Transactor {
    private static final int TRIES = 12;
    /** A conflict is believed once the files stop changing, or on this try: a file that is half saved looks like one. */
    private static final int TRIES_ON_CONFLICT = 4;
    /** Long enough for an agent to finish a write that it has begun. */
    private static final Duration MOMENT = Duration.ofMillis(30);

    private final Sidecar sidecar;
    private final Recovery recovery;
    private final Proposal.Planner planner;
    private final Instant now;
    private final Report report = new Report();

    Transactor(Sidecar sidecar, Proposal.Planner planner, Instant now) {
        this.sidecar = sidecar;
        this.recovery = new Recovery(sidecar);
        this.planner = planner;
        this.now = now;
    }

    /** A committed write-back, with the history as it was before. */
    record Done(Entry entry, History history, List<Message> notices) {}

    Done run(boolean agentStopped) throws IOException {
        // What cannot be planned leaves nothing behind, not even our folder.
        Planned early = sidecar.exists() ? null : plan(History.EMPTY, History.EMPTY.nextId(List.of()));
        for (FileWrite write :
                early == null ? List.<FileWrite>of() : early.proposal().writes()) {
            write.requireChangeable(sidecar);
        }

        try (Closeable lock = sidecar.createAndLock()) {
            recovery.settle(report);
            recovery.watch(true, report);
            History history = History.read(sidecar);
            requireMeans(agentStopped);
            for (int tries = 1; tries <= TRIES; tries++) {
                String id = history.nextId(recovery.ids());
                Planned planned = early != null
                                && tries == 1
                                && early.proposal().entry().id().equals(id)
                        ? early
                        : plan(history, id);
                Optional<Entry> entry = attempt(planned, history);
                if (entry.isPresent()) {
                    afterwards();
                    return new Done(entry.get(), history, report.messages());
                }
                sidecar.disk().pause(MOMENT.multipliedBy(tries).dividedBy(TRIES));
            }
            throw new ConflictException(Message.of("writeback.restless"), List.of());
        }
    }

    private void requireMeans(boolean agentStopped) throws IOException {
        Swap.Means means = Swap.probe(sidecar);
        if (means == Swap.Means.NONE) {
            throw new GhostlightException(Message.of("writeback.noLinks"));
        }
        if (means == Swap.Means.LINK_AND_RENAME) {
            if (!agentStopped) {
                throw new AgentMustStopException(Message.of("writeback.mustStop"));
            }
            report.add(Message.of("writeback.weakerPromise"));
        }
    }

    private record Planned(Proposal proposal, Snapshot files) {}

    private Planned plan(History history, String id) throws IOException {
        for (int tries = 1; ; tries++) {
            Snapshot files = new Snapshot(sidecar);
            try {
                return new Planned(planner.plan(files, history, id), files);
            } catch (GhostlightException e) {
                sidecar.disk().pause(MOMENT);
                if (tries == TRIES_ON_CONFLICT || !files.stale()) {
                    throw e;
                }
            }
        }
    }

    private Optional<Entry> attempt(Planned planned, History history) throws IOException {
        Proposal proposal = planned.proposal();
        String id = proposal.entry().id();

        Commit commit = new Commit(sidecar, id, proposal.writes());
        IOException failure = null;
        try (Locks hosts = new Locks()) {
            for (FileWrite write : proposal.writes()) {
                hosts.addHostLockOf(sidecar.disk(), write.live());
            }
            try {
                if (commit.run(now, JsonFiles.write(proposal.entry()), grown -> stillRight(planned, grown, history))) {
                    return Optional.of(proposal.entry());
                }
            } catch (IOException e) {
                failure = e;
            } catch (UncheckedIOException e) {
                failure = e.getCause();
            }
            if (settle(commit)) {
                return Optional.of(proposal.entry());
            }
        }

        Optional<Message> conflict = report.conflictOf(id);
        if (conflict.isPresent()) {
            throw new GhostlightException(conflict.get());
        }
        if (failure != null && !(failure instanceof NoSuchFileException)) {
            throw failure;
        }
        return Optional.empty();
    }

    /** What was appended may continue the very memory that is edited, so the plan is made again on the displaced files. */
    private boolean stillRight(Planned planned, Map<Path, byte[]> grown, History history) {
        try {
            return planner.plan(
                            planned.files().with(grown),
                            history,
                            planned.proposal().entry().id())
                    .continues(planned.proposal());
        } catch (GhostlightException e) {
            return false;
        }
    }

    /** Rolls back or finishes a try that broke off, and says whether it turned out to be committed. */
    private boolean settle(Commit commit) {
        try {
            recovery.settle(new Report());
            recovery.watch(true, report);
            return commit.committed();
        } catch (IOException e) {
            throw new GhostlightException(Message.of("writeback.interrupted", Failures.explain(e)), e);
        }
    }

    /** The write-back stands by now, so a failure here is a notice and no more. */
    private void afterwards() {
        try {
            recovery.watch(true, report);
            sidecar.disk().pause(MOMENT);
            recovery.watch(true, report);
            recovery.prune(now, report);
            SyncedFolders.warning(sidecar).ifPresent(report::add);
        } catch (IOException e) {
            report.add(Message.of("writeback.unfinished", Failures.explain(e)));
        } catch (GhostlightException e) {
            report.add(e.explanation());
        }
    }
}
