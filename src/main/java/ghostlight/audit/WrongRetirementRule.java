package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.Severity;
import ghostlight.model.Standing;
import ghostlight.model.Upkeep;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The host retired a memory that nothing replaced. */
final class WrongRetirementRule implements Rule {
    private final Gists gists;

    WrongRetirementRule(Gists gists) {
        this.gists = gists;
    }

    @Override
    public String id() {
        return "wrong-retirement";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Analysis analysis = evidence.analysis();
        List<Memory> retired = analysis.memories().stream()
                .filter(memory -> memory.standing() == Standing.RETIRED
                        && memory.declared().superseded()
                        && memory.declared().replacedBy() == null)
                .toList();
        if (retired.isEmpty()) {
            return List.of();
        }
        Set<String> accountedFor = new HashSet<>();
        analysis.slots().stream()
                .flatMap(slot -> slot.links().stream())
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .forEach(link -> accountedFor.add(link.older().memoryId()));
        analysis.slots().stream()
                .flatMap(slot -> slot.periods().stream())
                .filter(period -> !period.replaced())
                .flatMap(period -> period.claims().stream())
                .forEach(claim -> accountedFor.add(claim.memoryId()));
        analysis.lapses().forEach(lapse -> accountedFor.add(lapse.memoryId()));
        Set<Gist> known = Stream.concat(
                        evidence.standing(), evidence.applied().stream().map(Edit::target))
                .map(gists::of)
                .collect(Collectors.toSet());
        return retired.stream()
                .filter(memory -> !accountedFor.contains(memory.id()) && known.add(gists.of(memory)))
                .map(this::finding)
                .toList();
    }

    private Finding finding(Memory memory) {
        return new FindingDraft(this, Severity.MEDIUM, Message.of("audit.wrongRetirement", FindingDraft.quote(memory)))
                .about(memory)
                .fix(List.of(Edit.reinstate(memory)))
                .weight(Upkeep.importance(memory))
                .done();
    }
}
