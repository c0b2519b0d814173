package ghostlight.model;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is new since a person last reviewed the store.
 *
 * @param reviewedAt null before the first review, when nothing counts as new
 * @param added ids of memories
 * @param changed by memory id, the text that it had before, with secrets masked
 * @param vanished those that are gone without anyone's approval, as they were last seen
 * @param newFindings ids of findings
 */
public record SinceLastTime(
        @Nullable Instant reviewedAt,
        Set<String> added,
        Map<String, String> changed,
        List<Memory> vanished,
        Set<String> newFindings) {
    public static final SinceLastTime FIRST_TIME = new SinceLastTime(null, Set.of(), Map.of(), List.of(), Set.of());
}
