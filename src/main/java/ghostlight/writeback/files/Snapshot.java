package ghostlight.writeback.files;

import ghostlight.text.TextFile;
import ghostlight.writeback.FileCall;
import ghostlight.writeback.disk.Sidecar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The store's files as one plan sees them: each is read once, whatever name it goes by. */
final class Snapshot {
    private final Sidecar sidecar;
    private final Map<Path, Optional<byte[]>> contents = new HashMap<>();
    private final Map<String, Path> paths = new HashMap<>();
    private final Map<Path, String> firstNames = new HashMap<>();
    private final Map<Path, TextFile> decoded = new HashMap<>();

    Snapshot(Sidecar sidecar) {
        this.sidecar = sidecar;
    }

    /** This snapshot, with other bytes in some files. */
    Snapshot with(Map<Path, byte[]> changed) {
        Snapshot other = new Snapshot(sidecar);
        other.contents.putAll(contents);
        changed.forEach((path, bytes) -> other.contents.put(path, Optional.of(bytes)));
        return other;
    }

    Sidecar sidecar() {
        return sidecar;
    }

    Path path(String file) {
        return paths.computeIfAbsent(
                file,
                name -> FileCall.unchecked(
                        () -> sidecar.disk().realPath(sidecar.root().resolve(name))));
    }

    /** One name for all the links to a file. */
    String name(String file) {
        return firstNames.computeIfAbsent(path(file), path -> file);
    }

    Optional<byte[]> bytes(String file) {
        return contents.computeIfAbsent(
                path(file), path -> FileCall.unchecked(() -> sidecar.disk().read(path)));
    }

    Optional<TextFile> file(String file) {
        return bytes(file).map(bytes -> decoded.computeIfAbsent(path(file), path -> TextFile.decode(bytes, file)));
    }

    Optional<String> text(String file) {
        return file(file).map(TextFile::text);
    }

    /** Whether any file that was read has changed since. */
    boolean stale() throws IOException {
        for (Map.Entry<Path, Optional<byte[]>> read : contents.entrySet()) {
            if (!Arrays.equals(
                    read.getValue().orElse(null),
                    sidecar.disk().read(read.getKey()).orElse(null))) {
                return true;
            }
        }
        return false;
    }
}
