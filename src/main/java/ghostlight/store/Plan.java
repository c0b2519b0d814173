package ghostlight.store;

import ghostlight.model.Span;
import java.util.List;

/**
 * Edits as changes to text files.
 *
 * @param splices they do not overlap, and their spans refer to the text before any of them
 * @param removals files that hold nothing once their memories are retired; they have no splices
 */
public record Plan(List<Splice> splices, List<Removal> removals) {
    /** Replaces a span of a file's decoded text, on behalf of the edit to that memory. */
    public record Splice(String file, Span span, String replacement, String memoryId) {}

    /** Takes a file out of the store, on behalf of the edits to those memories. */
    public record Removal(String file, List<String> memoryIds) {}
}
