package ghostlight.audit;

import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Survey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** A memory points at a file that is gone. Only a dead index line has a safe fix: the file may have moved. */
final class DeadReferenceRule implements Rule {
    @Override
    public String id() {
        return "dead-reference";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        return evidence.survey().deadReferences().stream()
                .filter(reference -> evidence.analysis()
                        .findMemory(reference.memoryId())
                        .filter(memory -> earlier.leavesOpen(memory))
                        .isPresent())
                .collect(Collectors.groupingBy(
                        Survey.DeadReference::target,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                reference -> evidence.analysis().memory(reference.memoryId()), Collectors.toList())))
                .entrySet()
                .stream()
                .map(target -> finding(
                        target.getKey(), target.getValue().stream().distinct().toList()))
                .toList();
    }

    private Finding finding(String target, List<Memory> memories) {
        return new FindingDraft(this, Severity.LOW, Message.of("audit.deadReference", memories.size(), target))
                .about(memories)
                .fix(memories.stream()
                        .filter(memory -> memory.form() == Form.INDEX_LINE)
                        .map(memory -> Edit.retire(memory, null))
                        .toList())
                .done(target);
    }
}
