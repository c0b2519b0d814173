package ghostlight.store.markdown;

import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.MemoryIds;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a file must read once it is edited: every memory that no edit names is still there, in its order, and only
 * additions bring new ones. Entries are named by their positions before the edits.
 */
record PlannedReading(MarkdownFile before, Set<Integer> rewritten, Set<Integer> retired, boolean hasAdditions) {
    /** Throws {@link GhostlightException} if the file reads otherwise. */
    void requireOf(MarkdownFile edited) {
        List<Memory> after = edited.memories();
        int next = 0;
        for (int position = 0; position < before.entries().size(); position++) {
            if (retired.contains(position)) {
                continue;
            }
            while (hasAdditions && next < after.size() && !readsAsPlanned(position, after.get(next))) {
                next++;
            }
            if (next == after.size() || !readsAsPlanned(position, after.get(next++))) {
                throw disturbance(position);
            }
        }
        if (!hasAdditions && next < after.size()) {
            throw disturbance(before.entries().size());
        }
    }

    private boolean readsAsPlanned(int position, Memory after) {
        return rewritten.contains(position)
                || MemoryIds.unindented(after.text())
                        .equals(MemoryIds.unindented(memory(position).text()));
    }

    /** Blames the nearest edit. */
    private GhostlightException disturbance(int disturbed) {
        int cause = Stream.concat(retired.stream(), rewritten.stream())
                .min(Comparator.comparingInt(position -> Math.abs(position - disturbed)))
                .orElse(disturbed);
        return new GhostlightException(Message.of(
                "store.wouldDisturb", before.name(), memory(cause).place().line()));
    }

    private Memory memory(int position) {
        return before.entries().get(position).memory();
    }
}
