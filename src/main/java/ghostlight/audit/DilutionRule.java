package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import java.util.List;
import java.util.Optional;

/** Many old values of one slot are live at once. Their pull on an answer adds up. */
final class DilutionRule implements Rule {
    private static final int LEAST_OLD_VALUES = 4;

    @Override
    public String id() {
        return "dilution";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        return evidence.analysis().slots().stream()
                .filter(Slot::haunted)
                .flatMap(slot -> finding(slot, evidence.analysis(), earlier).stream())
                .toList();
    }

    private Optional<Finding> finding(Slot slot, Analysis analysis, Earlier earlier) {
        // The lines that depend on one retired thing are many wordings of one value.
        List<Period> ghosts = slot.periods().stream()
                .filter(period -> period.ghost() && !period.ended())
                .toList();
        long values = ghosts.stream()
                .map(period -> Keys.fold(period.value()))
                .distinct()
                .count();
        if (values < LEAST_OLD_VALUES) {
            return Optional.empty();
        }
        List<Memory> memories = ghosts.stream()
                .flatMap(period -> period.claims().stream())
                .map(claim -> analysis.memory(claim.memoryId()))
                .filter(memory -> memory.standing().readAsCurrent())
                .toList();
        return earlier.ghostOf(memories.get(0))
                .map(ghost -> new FindingDraft(
                                this, ghost.severity(), Message.of("audit.dilution", slot.name(), values))
                        .about(memories)
                        .slot(slot.id())
                        .shownBy(ghost.evidence())
                        .fix(ghost.suggestion())
                        .weight(ghost.weight() + 0.1)
                        .done(slot.id()));
    }
}
