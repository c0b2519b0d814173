package ghostlight.writeback;

import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.store.OwnFolder;
import ghostlight.store.Store;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.history.History;
import ghostlight.writeback.history.HistoryPurge;
import ghostlight.writeback.journal.Recovery;
import ghostlight.writeback.journal.Report;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes a memory out of all of {@code .ghostlight}, and says where its text may still be. */
public final class Purge {
    private Purge() {}

    public static List<Message> run(Store store, Sidecar sidecar, String memoryId) throws IOException {
        if (!sidecar.exists()) {
            throw new GhostlightException(Message.of("writeback.notInHistory", memoryId));
        }
        Report report = new Report();
        try (Closeable lock = sidecar.lock()) {
            Recovery recovery = new Recovery(sidecar);
            recovery.settle(report);
            History history = History.read(sidecar);
            HistoryPurge purge = new HistoryPurge(history, memoryId);
            List<Path> left = new ArrayList<>(recovery.clear(report));
            left.addAll(history.damaged());
            // Change lists for a host's own SDK quote the old text too.
            Path lists = sidecar.own().resolve(OwnFolder.CHANGES);
            sidecar.disk().stat(lists).ifPresent(found -> left.add(lists));
            purge.run(sidecar);
            report.add(Message.of("writeback.purged"));
            left.forEach(path -> report.add(Message.of("writeback.purge.kept", path.toString())));
            purge.quotes().forEach(place -> report.add(Message.of("writeback.purge.quoted", place.toString())));
            liveMemories(store).stream()
                    .filter(memory -> purge.quotedIn(memory.text()))
                    .forEach(memory -> report.add(
                            Message.of("writeback.purge.live", memory.place().toString())));
        }
        return report.messages();
    }

    private static List<Memory> liveMemories(Store store) {
        try {
            return store.read(Progress.NONE).memories();
        } catch (GhostlightException e) {
            return List.of(); // The purge is done, even if the store is empty or damaged.
        }
    }
}
