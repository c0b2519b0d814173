package ghostlight.writeback.files;

import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.History;
import ghostlight.writeback.journal.FileWrite;
import java.util.List;
import java.util.stream.IntStream;

/** A write-back that is ready to commit: the new files, and the history's record of them. */
record Proposal(List<FileWrite> writes, Entry entry) {
    /** Works out a write-back on the files as they are now. It is asked again whenever the agent gets in between. */
    @FunctionalInterface
    interface Planner {
        Proposal plan(Snapshot files, History history, String id);
    }

    boolean continues(Proposal planned) {
        return writes.size() == planned.writes.size()
                && IntStream.range(0, writes.size())
                        .allMatch(index -> writes.get(index).continues(planned.writes.get(index)));
    }
}
