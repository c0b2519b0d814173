package ghostlight.audit;

import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Suggestion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The agent brought back a memory that a person had retired or rewritten. */
final class ReturnedRule implements Rule {
    private final Gists gists;

    ReturnedRule(Gists gists) {
        this.gists = gists;
    }

    @Override
    public String id() {
        return "returned";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Map<Gist, Edit> retired = new HashMap<>();
        for (Edit edit : evidence.applied()) {
            // A later edit that wrote those words, or kept a copy of them, means that they belong.
            if (edit.oldText() != null) {
                retired.put(gists.of(edit.target()), edit);
            }
            Stream.of(edit.newText(), edit.newValue())
                    .filter(Objects::nonNull)
                    .forEach(words -> retired.remove(gists.of(edit.target(), words)));
        }
        if (retired.isEmpty()) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        evidence.standing()
                .filter(memory ->
                        memory.form() != Form.HEADING && !evidence.upkeep().isPinned(memory))
                .collect(Collectors.groupingBy(gists::of, LinkedHashMap::new, Collectors.toList()))
                .forEach((gist, memories) -> {
                    Edit edit = retired.get(gist);
                    if (edit != null) {
                        findings.add(finding(memories, edit, earlier));
                    }
                });
        return findings;
    }

    private Finding finding(List<Memory> memories, Edit earlierEdit, Earlier earlier) {
        Optional<Finding> ghost = earlier.ghostOf(memories.get(0));
        Suggestion again = Suggestion.of(memories.stream()
                .map(memory -> Edit.retire(memory, earlierEdit.replacedBy()))
                .toList());
        return new FindingDraft(
                        this,
                        ghost.isPresent() ? Severity.HIGH : Severity.MEDIUM,
                        Message.of("audit.returned", FindingDraft.quote(memories.get(0))))
                .about(memories)
                .slot(ghost.map(Finding::slotId).orElse(null))
                .fix(ghost.map(Finding::suggestion).orElse(again))
                .weight(ghost.map(Finding::weight).orElse(0.0) + 0.2)
                .done();
    }
}
