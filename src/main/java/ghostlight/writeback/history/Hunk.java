package ghostlight.writeback.history;

import java.util.List;
import java.util.Objects;

/**
 * Text that was taken out of a file, and the place of what now stands for it.
 *
 * @param part the index of the file's part where that begins (see {@link Parts})
 * @param offset how many characters into that part
 * @param length how many characters it has
 */
public record Hunk(List<String> memoryIds, String removed, int part, int offset, int length) {
    public Hunk {
        memoryIds = List.copyOf(memoryIds);
        Objects.requireNonNull(removed);
        if (part < 0 || offset < 0 || length < 0) {
            throw new IllegalArgumentException("Not a place in a file");
        }
    }
}
