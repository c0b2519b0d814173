package ghostlight.writeback.journal;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a write-back does to one file.
 *
 * @param path the file's real path, from the store's root
 * @param before null if the file is created
 * @param after null if the file is removed
 * @param linesRemoved hashes of the lines that only the old version has
 */
record Step(
        String path, @Nullable Fingerprint before, @Nullable Fingerprint after, List<Integer> linesRemoved) {
    /** Which version some bytes are, whatever has been appended to it. */
    enum Version {
        OLD,
        NEW,
        OTHER
    }

    Step {
        Objects.requireNonNull(path);
        linesRemoved = List.copyOf(linesRemoved);
    }

    /** One version can begin with the other, as when the last line is retired. Then the longer match counts. */
    Version versionOf(byte[] bytes) {
        int old = before != null && before.begins(bytes) ? before.length() : -1;
        int fresh = after != null && after.begins(bytes) ? after.length() : -1;
        if (old == fresh) {
            return Version.OTHER;
        }
        return old > fresh ? Version.OLD : Version.NEW;
    }
}
