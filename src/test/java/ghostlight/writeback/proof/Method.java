package ghostlight.writeback.proof;

import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.files.FileWriteBack;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** A way of writing back, to be put on trial. */
interface Method {
    /** Returns normally only if it claims success. */
    void write(LineStore store, Disk disk, boolean undo);

    /** What it tells a person at the next open. A kept file counts as reported only if a message names it. */
    List<Message> recover(LineStore store, Disk disk);

    Method GHOSTLIGHT = new Method() {
        @Override
        public void write(LineStore store, Disk disk, boolean undo) {
            FileWriteBack writeBack = new FileWriteBack(store, disk);
            if (undo) {
                writeBack.undo("000001", Set.of(), Instant.EPOCH, true);
            } else {
                writeBack.apply(List.of(Suggestion.of(Trial.EDITS)), Instant.EPOCH, true);
            }
        }

        @Override
        public List<Message> recover(LineStore store, Disk disk) {
            return new FileWriteBack(store, disk).recover();
        }
    };
}
