package ghostlight.audit;

import ghostlight.model.Finding;
import ghostlight.model.Memory;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the rules that ran before have already made of each memory. */
final class Earlier {
    private final Map<String, Finding> ghostByMemory = new HashMap<>();
    private final Set<String> edited = new HashSet<>();

    Earlier(List<Finding> findings) {
        for (Finding finding : findings) {
            if (finding.rule().equals(GhostMemoryRule.ID)) {
                finding.memories().forEach(id -> ghostByMemory.putIfAbsent(id, finding));
            }
            if (finding.suggestion() != null) {
                finding.suggestion()
                        .edits()
                        .forEach(edit -> edited.add(edit.target().id()));
            }
        }
    }

    Optional<Finding> ghostOf(Memory memory) {
        return Optional.ofNullable(ghostByMemory.get(memory.id()));
    }

    /** A second suggestion for such a memory could clash with the first. */
    boolean edits(Memory memory) {
        return edited.contains(memory.id());
    }

    /** It stands, no suggestion touches it yet, and a person has not pinned it. */
    boolean leavesOpen(Memory memory, Evidence evidence) {
        return memory.standing().readAsCurrent()
                && !edits(memory)
                && !evidence.upkeep().isPinned(memory);
    }

    /** All the memories that the findings {@linkplain #leavesOpen leave open}. */
    static Stream<Memory> untouched(Evidence evidence, List<Finding> findings) {
        Earlier earlier = new Earlier(findings);
        return evidence.standing().filter(memory -> earlier.leavesOpen(memory, evidence));
    }
}
