package ghostlight.writeback.journal;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.journal.JournalFolder.State;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Brings every write-back in a store's journal to an end, and watches those that have one. The caller holds the lock. */
public final class Recovery {
    /** Side files stay while they are among this many, or younger than a day, so that a late write is still found. */
    private static final int KEPT = 10;

    private static final Pattern NAME = Pattern.compile("\\d{1,9}|(?:\\d{1,9}|probe)\\.tmp");

    private final Sidecar sidecar;

    public Recovery(Sidecar sidecar) {
        this.sidecar = sidecar;
    }

    /** The ids that the journal has in use. */
    public List<String> ids() throws IOException {
        return folders().stream()
                .map(JournalFolder::id)
                .filter(id -> !id.endsWith(JournalFolder.SCRATCH))
                .toList();
    }

    /**
     * Finishes what was committed and rolls back what was not.
     *
     * @throws GhostlightException if the journal of an unfinished write-back is damaged
     */
    public void settle(Report report) throws IOException {
        for (JournalFolder folder : folders()) {
            if (folder.id().endsWith(JournalFolder.SCRATCH)) {
                folder.discard();
                continue;
            }
            Optional<Journal> journal = folder.journal();
            State state = folder.state().orElseThrow(() -> damaged(folder));
            if (state == State.PENDING) {
                Journal unfinished = journal.orElseThrow(() -> damaged(folder));
                new Rollback(sidecar).run(folder, unfinished);
                report.add(Message.of("writeback.rolledBack", unfinished.time(), files(unfinished)));
            } else if (state == State.COMMITTED
                    && sidecar.disk().stat(folder.entryFile()).isPresent()) {
                folder.fileEntry();
                journal.ifPresent(done -> report.add(Message.of("writeback.finished", done.time(), files(done))));
            }
        }
    }

    public boolean settled() throws IOException {
        for (JournalFolder folder : folders()) {
            State state = folder.state().orElse(State.PENDING);
            boolean unfiled = state == State.COMMITTED
                    && sidecar.disk().stat(folder.entryFile()).isPresent();
            if (!folder.id().endsWith(JournalFolder.SCRATCH) && (state == State.PENDING || unfiled)) {
                return false;
            }
        }
        return true;
    }

    /** Puts late appends back, if it may write, and reports other displaced writes. */
    public void watch(boolean mayWrite, Report report) throws IOException {
        for (Watch watch : finished(report)) {
            watch.sideFiles(mayWrite, report);
        }
    }

    /** Reports files that a stale save has taken to the other side of their last write-back. */
    public void watchLiveFiles(Predicate<String> stands, Report report) throws IOException {
        List<Watch> newestFirst = finished(report);
        Collections.reverse(newestFirst);
        Set<String> seen = new HashSet<>();
        for (Watch watch : newestFirst) {
            for (Step step : watch.journal().steps()) {
                if (!seen.add(step.path()) || !watch.overturned(step)) {
                    continue;
                }
                if (!watch.committed()) {
                    report.add(Message.of(
                            "writeback.halfSaved",
                            step.path(),
                            watch.folder().path().toString()));
                } else if (stands.test(watch.folder().id())) {
                    report.add(Message.of(
                            "writeback.reverted", step.path(), watch.journal().time()));
                }
            }
        }
    }

    /** Removes old side files that hold nothing of the agent's. */
    public void prune(Instant now, Report report) throws IOException {
        List<Watch> all = finished(report);
        for (Watch watch : all.subList(0, Math.max(0, all.size() - KEPT))) {
            if (watch.journal().time().isBefore(now.minus(Duration.ofDays(1)))
                    && watch.sideFiles(true, report).isEmpty()) {
                watch.folder().discard();
            }
        }
    }

    /** Removes every side file that holds nothing of the agent's, and returns what has to stay. */
    public List<Path> clear(Report report) throws IOException {
        List<Path> left = new ArrayList<>();
        Set<String> damaged = new TreeSet<>(ids());
        for (Watch watch : finished(report)) {
            JournalFolder folder = watch.folder();
            damaged.remove(folder.id());
            Set<Path> unresolved = watch.sideFiles(true, report);
            if (unresolved.isEmpty()) {
                folder.discard();
                continue;
            }
            folder.removeTextExcept(unresolved);
            left.addAll(new TreeSet<>(unresolved));
        }

        damaged.forEach(id -> left.add(sidecar.journal().resolve(id)));
        return left;
    }

    /** Oldest first. */
    private List<Watch> finished(Report report) throws IOException {
        List<Watch> watches = new ArrayList<>();
        for (String id : ids()) {
            JournalFolder folder = new JournalFolder(sidecar, id);
            State state = folder.state().orElse(State.PENDING);
            Optional<Journal> journal = folder.journal();
            if (journal.isEmpty()) {
                report.add(damaged(folder).explanation());
            } else if (state != State.PENDING) {
                watches.add(new Watch(folder, journal.get(), state == State.COMMITTED));
            }
        }
        return watches;
    }

    private List<JournalFolder> folders() throws IOException {
        return sidecar.disk().list(sidecar.journal()).stream()
                .filter(NAME.asMatchPredicate())
                .map(id -> new JournalFolder(sidecar, id))
                .toList();
    }

    private static String files(Journal journal) {
        return journal.steps().stream().map(Step::path).sorted().collect(Collectors.joining(", "));
    }

    private static GhostlightException damaged(JournalFolder folder) {
        return new GhostlightException(
                Message.of("writeback.damagedJournal", folder.path().toString()));
    }
}
