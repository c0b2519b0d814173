package ghostlight.writeback.files;

import ghostlight.text.TextFile;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.history.FileChange;
import ghostlight.writeback.journal.FileWrite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gives a file's next version the owner, permissions and date that it should have. */
final class Staging {
    static final TextFile NEW_FILE = new TextFile("", StandardCharsets.UTF_8, false);

    private Staging() {}

    /**
     * @param after null to remove the file
     * @param original for an undo, the file as it was before the apply
     */
    static FileWrite write(Snapshot files, String file, byte @Nullable [] after, FileChange.@Nullable Original original)
            throws IOException {
        Sidecar sidecar = files.sidecar();
        Disk disk = sidecar.disk();
        Path live = sidecar.resolve(file);
        byte[] before = files.bytes(file).orElse(null);
        return new FileWrite(live, before, after, staged -> {
            if (before != null) {
                disk.copyAttributes(live, staged);
            } else {
                disk.copyOwner(sidecar.root(), staged);
                String permissions = original != null ? original.permissions() : permissionsIn(sidecar);
                if (permissions != null) {
                    disk.setPermissions(staged, permissions);
                }
            }
            // Some hosts tell a memory's age by its file's date.
            if (original != null && after != null && original.bytes().is(after)) {
                disk.setModified(staged, original.modified());
            }
        });
    }

    /** A new file is as open as the store's folder. */
    private static @Nullable String permissionsIn(Sidecar sidecar) throws IOException {
        return sidecar.disk()
                .stat(sidecar.root())
                .map(Disk.Stat::permissions)
                .map(folder -> folder.replace('x', '-'))
                .orElse(null);
    }
}
