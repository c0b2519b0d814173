package ghostlight.audit;

import ghostlight.language.Secrets;
import ghostlight.model.Analysis;
import ghostlight.model.Edit;
import ghostlight.model.Excerpts;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Lapse;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Suggestion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A plan, deadline or temporary state that has passed, or a relative date that has lost its anchor. */
final class ExpiredRule implements Rule {
    private static final int LONGEST_QUOTE = 90;

    @Override
    public String id() {
        return "expired";
    }

    @Override
    public List<Finding> check(Evidence evidence, List<Finding> earlier) {
        Analysis analysis = evidence.analysis();
        Set<String> flagged = Rules.memoriesFlaggedBy(earlier);
        return analysis.lapses().stream()
                .filter(lapse -> !flagged.contains(lapse.memoryId())
                        && analysis.memory(lapse.memoryId()).standing().readAsCurrent())
                .collect(Collectors.groupingBy(Lapse::memoryId, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lapses -> finding(analysis.memory(lapses.get(0).memoryId()), lapses))
                .toList();
    }

    private Finding finding(Memory memory, List<Lapse> lapses) {
        Lapse first = lapses.get(0);
        String clause = Excerpts.shorten(first.span().of(Secrets.mask(memory.text())), LONGEST_QUOTE);
        Message message = first.ended() == null
                ? Message.of("audit.expired.unanchored", clause)
                : Message.of("audit.expired.passed", clause, first.ended());
        String newText = TextChange.applyAll(lapses.stream()
                .map(lapse -> TextChange.remove(memory, lapse.span()))
                .toList());
        Suggestion suggestion = Suggestion.of(List.of(new Edit(memory, newText, null, null, null)));
        return new Finding(
                Keys.of("f", id(), memory.id()),
                id(),
                Severity.MEDIUM,
                message,
                memory.scope(),
                null,
                List.of(memory.id()),
                List.of(),
                lapses.stream().map(Lapse::reason).distinct().toList(),
                null,
                List.of(),
                suggestion,
                null,
                first.confidence());
    }
}
