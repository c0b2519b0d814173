package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Lapse;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Suggestion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** A plan, deadline or temporary state that has passed, or a relative date that has lost its anchor. */
final class ExpiredRule implements Rule {
    static final String ID = "expired";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Analysis analysis = evidence.analysis();
        return analysis.lapses().stream()
                .filter(lapse -> earlier.leavesOpen(analysis.memory(lapse.memoryId())))
                .collect(Collectors.groupingBy(Lapse::memoryId, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lapses -> finding(analysis.memory(lapses.get(0).memoryId()), lapses))
                .toList();
    }

    private Finding finding(Memory memory, List<Lapse> lapses) {
        Lapse first = lapses.get(0);
        String clause = FindingDraft.quote(memory, first.span());
        Message message = first.ended() == null
                ? Message.of("audit.expired.unanchored", clause)
                : Message.of("audit.expired.passed", clause, first.ended());
        String newText = TextChange.applyAll(lapses.stream()
                .map(lapse -> TextChange.remove(memory, lapse.span()))
                .toList());
        Suggestion suggestion = Suggestion.of(List.of(new Edit(memory, newText, null, null, null)));
        return new FindingDraft(this, Severity.MEDIUM, message)
                .about(memory)
                .because(lapses.stream().map(Lapse::reason).distinct().toList())
                .fix(suggestion)
                .weight(first.confidence())
                .done();
    }
}
