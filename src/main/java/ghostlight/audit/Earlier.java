package ghostlight.audit;

import ghostlight.model.Finding;
import ghostlight.model.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the rules that ran before have found, and made of each memory. */
final class Earlier {
    private final Evidence evidence;
    private final Map<String, List<Finding>> byRule = new LinkedHashMap<>();
    private final Map<String, List<Finding>> ghostsByMemory = new HashMap<>();
    private final Set<String> edited = new HashSet<>();

    Earlier(Evidence evidence) {
        this.evidence = evidence;
    }

    void add(Rule rule, List<Finding> findings) {
        byRule.put(rule.id(), findings);
        for (Finding finding : findings) {
            if (rule.id().equals(GhostMemoryRule.ID)) {
                finding.memories()
                        .forEach(id -> ghostsByMemory
                                .computeIfAbsent(id, unused -> new ArrayList<>(1))
                                .add(finding));
            }
            if (finding.suggestion() != null) {
                finding.suggestion()
                        .edits()
                        .forEach(edit -> edited.add(edit.target().id()));
            }
        }
    }

    Stream<Finding> findings() {
        return byRule.values().stream().flatMap(List::stream);
    }

    Stream<Finding> findingsOf(String rule) {
        return Objects.requireNonNull(byRule.get(rule), rule).stream();
    }

    Stream<Finding> ghostsOf(Memory memory) {
        return ghostsByMemory.getOrDefault(memory.id(), List.of()).stream();
    }

    Optional<Finding> ghostOf(Memory memory) {
        return ghostsOf(memory).findFirst();
    }

    /** A second suggestion for such a memory could clash with the first. */
    boolean edits(Memory memory) {
        return edited.contains(memory.id());
    }

    /** It stands, no suggestion touches it yet, and a person has not pinned it. */
    boolean leavesOpen(Memory memory) {
        return memory.standing().readAsCurrent()
                && !edits(memory)
                && !evidence.upkeep().isPinned(memory);
    }

    /** All the memories that the findings {@linkplain #leavesOpen leave open}. */
    Stream<Memory> untouched() {
        return evidence.standing().filter(this::leavesOpen);
    }
}
