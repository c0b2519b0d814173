package ghostlight.writeback.files;

import ghostlight.model.Message;
import ghostlight.writeback.disk.Sidecar;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.FileChange;
import ghostlight.writeback.history.History;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A sync client is one more writer, and no lock of ours reaches the other computers. */
final class SyncedFolders {
    private static final Pattern CLIENT_FOLDER = Pattern.compile(
            "(?:Dropbox|OneDrive|Google Drive|Nextcloud|Nutstore)(?: .*)?|iCloudDrive|Mobile Documents|CloudStorage|我的坚果云");
    private static final Pattern CONFLICT_MARK = Pattern.compile("conflicted copy|sync-conflict|冲突");

    private SyncedFolders() {}

    static Optional<Message> warning(Sidecar sidecar) {
        for (Path folder : sidecar.root()) {
            if (CLIENT_FOLDER.matcher(folder.toString()).matches()) {
                return Optional.of(Message.of("writeback.synced", folder.toString()));
            }
        }
        return Optional.empty();
    }

    /** Conflict copies of the files that the last write-back changed. */
    static List<Message> conflictCopies(Sidecar sidecar, History history) throws IOException {
        List<Message> found = new ArrayList<>();
        List<Entry> entries = history.entries();
        for (FileChange changed : entries.isEmpty()
                ? List.<FileChange>of()
                : entries.get(entries.size() - 1).files()) {
            Path file = sidecar.root().resolve(changed.file());
            String name = file.getFileName().toString();
            String stem = name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
            for (String other : sidecar.disk().list(Sidecar.folderOf(file))) {
                if (other.startsWith(stem)
                        && CONFLICT_MARK.matcher(other.substring(stem.length())).find()) {
                    found.add(Message.of("writeback.syncConflict", other, changed.file()));
                }
            }
        }
        return found;
    }
}
