package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Dated;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Loss;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Origin;
import ghostlight.model.Relation;
import ghostlight.model.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Memories of an earlier audit that are gone, and nobody approved that. What left one file at one time is one finding. */
final class VanishedRule implements Rule {
    private static final int MANY = 10;

    @Override
    public String id() {
        return "vanished";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        return evidence.vanished().stream()
                .filter(loss -> !wasOutdated(loss.memory(), evidence.analysis()))
                .collect(Collectors.groupingBy(
                        loss -> List.of(
                                loss.memory().scope(), loss.memory().place().file(), loss.noticed()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(this::finding)
                .toList();
    }

    /** An agent that clears out an old value has lost nothing. A slot also counts its newest value as replaced once that is gone. */
    private static boolean wasOutdated(Memory memory, Analysis analysis) {
        return analysis.slotsOf(memory.id()).stream()
                .flatMap(slot -> slot.links().stream())
                .filter(link -> link.relation() == Relation.SUPERSEDES
                        && link.older().memoryId().equals(memory.id()))
                .anyMatch(link -> link.origin() != Origin.DECLARED
                        || isLater(link.newer().time(), link.older().time()));
    }

    private static boolean isLater(@Nullable Dated one, @Nullable Dated other) {
        return one != null && other != null && one.instant().isAfter(other.instant());
    }

    private Finding finding(List<Loss> losses) {
        Memory first = losses.get(0).memory();
        List<Edit> restorations = losses.stream()
                .filter(Loss::whole)
                .map(loss -> Edit.add(loss.memory()))
                .toList();
        List<Message> reasons =
                restorations.size() < losses.size() ? List.of(Message.of("audit.vanished.secret")) : List.of();
        Message message = Message.of(
                "audit.vanished",
                losses.size(),
                first.place().file(),
                FindingDraft.quote(first),
                losses.get(0).noticed());
        return new FindingDraft(this, losses.size() >= MANY ? Severity.HIGH : Severity.MEDIUM, message)
                .about(losses.stream().map(Loss::memory).toList())
                .because(reasons)
                .fix(restorations)
                .weight(Math.log10(losses.size()))
                .done();
    }
}
