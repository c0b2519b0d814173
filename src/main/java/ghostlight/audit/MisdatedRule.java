package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Finding;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An old value that carries a later date than the value that replaced it. Models trust such a note most of all. */
final class MisdatedRule implements Rule {
    @Override
    public String id() {
        return "misdated";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Analysis analysis = evidence.analysis();
        return earlier.findingsOf(GhostMemoryRule.ID)
                .flatMap(ghost -> misdated(ghost, analysis).stream())
                .toList();
    }

    private Optional<Finding> misdated(Finding ghost, Analysis analysis) {
        Set<String> stale = Set.copyOf(ghost.memories());
        return analysis.findSlot(ghost.slotId()).stream()
                .flatMap(slot -> slot.links().stream())
                .filter(link -> link.relation() == Relation.SUPERSEDES
                        && stale.contains(link.older().memoryId()))
                .flatMap(link ->
                        finding(link, ghost, analysis.memory(link.older().memoryId())).stream())
                .findFirst();
    }

    private Optional<Finding> finding(Link link, Finding ghost, Memory memory) {
        Dated shown = shownDate(memory, link.older());
        Dated replaced = link.newer().time();
        if (shown == null || replaced == null || !shown.date().isAfter(replaced.date())) {
            return Optional.empty();
        }
        Message message = Message.of(
                "audit.misdated",
                link.older().value(),
                shown.instant(),
                link.newer().value(),
                replaced.instant());
        return Optional.of(new FindingDraft(this, Severity.HIGH, message)
                .about(memory)
                .slot(ghost.slotId())
                .shownBy(List.of(link.newer().memoryId()))
                .because(List.of(link.reason()))
                .fix(ghost.suggestion())
                .weight(ghost.weight())
                .done(link.older().value()));
    }

    /** The latest date that the agent sees on the memory; it does not see git's. */
    private static @Nullable Dated shownDate(Memory memory, Claim claim) {
        return Stream.of(memory.time(), claim.time())
                .filter(time -> time != null && time.basis() != Dated.Basis.GIT)
                .max(Comparator.comparing(Dated::instant))
                .orElse(null);
    }
}
