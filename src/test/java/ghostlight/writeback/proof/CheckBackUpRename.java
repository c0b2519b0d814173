package ghostlight.writeback.proof;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.Failures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The usual way to replace a file, done with care, and with every backup counted as reported. It must fail. */
final class CheckBackUpRename implements Method {
    private static final Path BACKUPS = Trial.ROOT.resolve(".backups");

    @Override
    public void write(LineStore store, Disk disk, boolean undo) {
        try {
            disk.privateFolder(BACKUPS);
            disk.sync(Trial.ROOT);
            for (Edit edit : Trial.EDITS) {
                replace(disk, edit);
            }
        } catch (IOException e) {
            throw new GhostlightException(Failures.explain(e), e);
        }
    }

    private static void replace(Disk disk, Edit edit) throws IOException {
        Path live = Trial.ROOT.resolve(edit.target().place().file());
        Path draft = BACKUPS.resolve("draft");
        Path backup = BACKUPS.resolve("backup-" + Trial.EDITS.indexOf(edit));
        byte[] old = disk.read(live).orElseThrow();
        String text = new String(old, StandardCharsets.UTF_8)
                .replace(edit.target().text() + "\n", edit.retires() ? "" : edit.newText() + "\n");
        disk.create(draft, text.getBytes(StandardCharsets.UTF_8));
        disk.sync(draft);
        if (!Arrays.equals(old, disk.read(live).orElseThrow())) {
            throw new IOException("The file has changed");
        }
        disk.create(backup, disk.read(live).orElseThrow());
        disk.sync(backup);
        disk.rename(draft, live);
        disk.sync(BACKUPS);
    }

    @Override
    public List<Message> recover(LineStore store, Disk disk) {
        return List.of(Message.of("writeback.purge.kept", BACKUPS.toString()));
    }
}
