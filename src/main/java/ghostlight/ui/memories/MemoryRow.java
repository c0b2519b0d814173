package ghostlight.ui.memories;

import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.Dated;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A memory with the findings about it that a person has not rejected. */
record MemoryRow(Memory memory, MemoryState state, List<Finding> findings, Audit audit) {
    /** In the store's order. */
    static List<MemoryRow> allOf(Audit audit, Set<String> rejected) {
        Map<String, List<Finding>> about = new HashMap<>();
        audit.findings().stream()
                .filter(finding -> !rejected.contains(finding.id()))
                .forEach(finding -> finding.memories()
                        .forEach(id -> about.computeIfAbsent(id, unused -> new ArrayList<>())
                                .add(finding)));
        return audit.analysis().memories().stream()
                .map(memory -> {
                    List<Finding> findings = about.getOrDefault(memory.id(), List.of());
                    return new MemoryRow(memory, MemoryState.of(memory, findings), findings, audit);
                })
                .toList();
    }

    /** Masked. */
    String text() {
        return new Redactions(audit.analysis()).textOf(memory);
    }

    String id() {
        return memory.id();
    }

    /** A memory is found by its headings and its file too, since they give it its subject. */
    String words() {
        String scope = memory.scope().equals(Memory.DEFAULT_SCOPE) ? "" : memory.scope();
        return String.join(
                "\n",
                memory.text(),
                String.join("\n", memory.context().trail()),
                memory.place().file(),
                scope);
    }

    @Nullable
    Instant time() {
        Dated time = memory.time();
        return time == null ? null : time.instant();
    }
}
