package ghostlight.audit;

import ghostlight.language.DateMention;
import ghostlight.language.Dates;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.Severity;
import ghostlight.model.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A value of a changing slot has no date or source, so neither the agent nor the next audit can tell whether it is the latest. */
final class MissingProvenanceRule implements Rule {
    @Override
    public String id() {
        return "missing-provenance";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Set<String> named = new HashSet<>();
        List<Finding> findings = new ArrayList<>();
        for (Slot slot : evidence.analysis().slots()) {
            if (!changes(slot)) {
                continue;
            }
            // A value is accounted for if any memory that states it has a date or a source.
            List<Memory> bare = slot.periods().stream()
                    .filter(period -> !period.replaced()
                            && !period.ended()
                            && period.claims().stream().noneMatch(claim -> hasProvenance(claim, evidence.analysis())))
                    .flatMap(period -> period.claims().stream())
                    .map(claim -> evidence.analysis().memory(claim.memoryId()))
                    .filter(memory -> earlier.leavesOpen(memory) && Gist.isStatement(memory) && named.add(memory.id()))
                    .toList();
            if (!bare.isEmpty()) {
                findings.add(new FindingDraft(
                                this,
                                Severity.LOW,
                                Message.of("audit.missingProvenance", FindingDraft.quote(bare.get(0))))
                        .about(bare)
                        .slot(slot.id())
                        .done());
            }
        }
        return findings;
    }

    /** A conflict between undated values says all that there is to say of them. */
    private static boolean changes(Slot slot) {
        return slot.changed()
                || (!slot.links().isEmpty()
                        && slot.links().stream().anyMatch(link -> link.relation() == Relation.CONFLICTS)
                        && slot.anyClaim(claim -> claim.time() != null));
    }

    private static boolean hasProvenance(Claim claim, Analysis analysis) {
        Memory memory = analysis.memory(claim.memoryId());
        return memory.declared().source() != null
                || Stream.of(claim.time(), memory.time())
                        .anyMatch(time -> time != null && time.basis() != Dated.Basis.GIT)
                || Dates.in(memory.text()).stream().anyMatch(DateMention::isCalendarDay);
    }
}
