package ghostlight.writeback.files;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.Failures;
import ghostlight.writeback.disk.JsonFiles;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.history.History;
import ghostlight.writeback.journal.Recovery;
import ghostlight.writeback.journal.Report;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** What is checked whenever a store is opened. Whatever cannot be mended is reported, and the store still opens. */
final class Opening {
    private Opening() {}

    static List<Message> check(Sidecar sidecar) throws IOException {
        if (!sidecar.exists()) {
            return List.of();
        }
        History.read(sidecar); // A newer format is refused before anything is touched.
        Report report = new Report();
        Recovery recovery = new Recovery(sidecar);
        try {
            // Listing our folder also finds out if it belongs to another user.
            boolean journalled = !sidecar.disk().list(sidecar.own()).isEmpty()
                    && !sidecar.disk().list(sidecar.journal()).isEmpty();
            if (!journalled
                    || sidecar.disk()
                            .stat(sidecar.own())
                            .filter(Disk.Stat::readOnly)
                            .isPresent()) {
                if (journalled && !recovery.settled()) {
                    report.add(Message.of(
                            "writeback.cannotRecover",
                            Message.of("writeback.cause.denied", sidecar.own().toString())));
                }
                watch(sidecar, recovery, false, report);
                return report.messages();
            }

            try (Closeable lock = sidecar.lock()) {
                recovery.settle(report);
                watch(sidecar, recovery, true, report);
            }
        } catch (IOException e) {
            report.add(Message.of("writeback.cannotRecover", Failures.explain(e)));
        } catch (GhostlightException e) {
            if (JsonFiles.isNewerFormat(e)) {
                throw e;
            }
            report.add(e.explanation());
        }
        return report.messages();
    }

    private static void watch(Sidecar sidecar, Recovery recovery, boolean mayWrite, Report report) throws IOException {
        recovery.watch(mayWrite, report);
        History history = History.read(sidecar);
        history.warnings().forEach(report::add);
        SyncedFolders.conflictCopies(sidecar, history).forEach(report::add);
        recovery.watchLiveFiles(
                id -> history.find(id)
                        .filter(entry -> !history.standing(entry).isEmpty())
                        .isPresent(),
                report);
    }
}
