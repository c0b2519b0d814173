package ghostlight.audit;

import ghostlight.model.Finding;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.queries.SaidValue;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A tool result contradicts a memory. Agents tend to follow the memory. */
final class ToolConflictRule implements Rule {
    @Override
    public String id() {
        return "tool-conflict";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Set<String> settledByTheUser =
                earlier.findingsOf(MissedUpdateRule.ID).map(Finding::slotId).collect(Collectors.toSet());
        return Contradiction.in(evidence, SaidValue.Source.TOOL).stream()
                .filter(conflict ->
                        !settledByTheUser.contains(conflict.told().slot().id()))
                .map(this::finding)
                .toList();
    }

    private Finding finding(Contradiction conflict) {
        SaidValue result = conflict.told();
        String stored = conflict.period().value();
        boolean followedMemory = result.answeredWith().contains(stored);
        Message message = followedMemory
                ? Message.of("talk.tool.ignored", result.slot().name(), result.value(), stored)
                : Message.of("talk.tool", result.slot().name(), result.value(), stored);
        return conflict.finding(
                id(),
                followedMemory ? Severity.HIGH : Severity.MEDIUM,
                message,
                Message.of("talk.tool.reason", result.words(), result.conversation(), result.turn()));
    }
}
