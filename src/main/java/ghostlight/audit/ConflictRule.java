package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Finding;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Slot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Values that exclude each other, with nothing to settle their order. It suggests no fix: a person picks the side that holds. */
final class ConflictRule implements Rule {
    static final String ID = "conflict";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        return evidence.analysis().slots().stream()
                .flatMap(slot -> conflict(slot, evidence.analysis()).stream())
                .toList();
    }

    private Optional<Finding> conflict(Slot slot, Analysis analysis) {
        List<Link> links = slot.openConflicts();
        if (links.isEmpty()) {
            return Optional.empty();
        }
        List<Memory> sides = links.stream()
                .flatMap(link -> Stream.of(link.older().memoryId(), link.newer().memoryId()))
                .distinct()
                .map(analysis::memory)
                .toList();
        List<Memory> live = sides.stream()
                .filter(memory -> memory.standing().readAsCurrent())
                .toList();
        if (live.isEmpty()) {
            return Optional.empty();
        }
        Link first = links.get(0);
        List<String> notes = sides.stream()
                .filter(memory -> !memory.standing().readAsCurrent())
                .map(Memory::id)
                .toList();
        return Optional.of(new FindingDraft(
                        this,
                        Severity.MEDIUM,
                        Message.of(
                                "audit.conflict",
                                slot.name(),
                                first.older().value(),
                                first.newer().value()))
                .about(live)
                .slot(slot.id())
                .shownBy(notes)
                .because(List.of(first.reason()))
                .weight(first.confidence())
                .done(slot.id()));
    }
}
