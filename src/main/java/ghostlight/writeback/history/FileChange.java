package ghostlight.writeback.history;

import ghostlight.writeback.journal.Fingerprint;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to undo a write-back in one file. Of the memories that were not edited, it holds only short hashes.
 *
 * @param original the file before the apply; null if the apply created it
 * @param removed the file was taken out of the store; its one hunk is all its text
 * @param parts the hashes of the file's parts afterwards, by which the hunks are found again
 */
public record FileChange(String file, @Nullable Original original, boolean removed, String parts, List<Hunk> hunks) {
    /**
     * A file as it was.
     *
     * @param permissions such as {@code rw-r--r--}; null where the file system has none
     */
    public record Original(
            Fingerprint bytes,
            String charset,
            boolean bom,
            Instant modified,
            @Nullable String permissions) {
        private static final Pattern PERMISSIONS = Pattern.compile("(?:[r-][w-][x-]){3}");

        public Original {
            Objects.requireNonNull(bytes);
            Objects.requireNonNull(modified);
            if (!Charset.isSupported(charset)
                    || (permissions != null && !PERMISSIONS.matcher(permissions).matches())) {
                throw new IllegalArgumentException("Not a file's attributes");
            }
        }
    }

    public FileChange {
        Objects.requireNonNull(file);

        hunks = List.copyOf(hunks);
        int count = Parts.decode(parts).length;
        if (hunks.stream().anyMatch(hunk -> hunk.part() > count)) {
            throw new IllegalArgumentException("A hunk lies outside its file");
        }
    }
}
