package ghostlight.audit;

import ghostlight.model.Check;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Upkeep;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A memory that is recalled often or weighted high, and is superseded or long unchecked. Each recall makes the next likelier. */
final class LockInRule implements Rule {
    private static final int OFTEN = 5;
    private static final double IMPORTANT = 0.8;
    private static final Duration LONG_FOR_RECALLED = Duration.ofDays(90);
    /** Age alone proves nothing, so a memory that is merely weighted high gets longer. */
    private static final Duration LONG_FOR_IMPORTANT = Duration.ofDays(180);

    private static final int MOST_UNCHECKED = 10;

    @Override
    public String id() {
        return "lock-in";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Upkeep upkeep = evidence.upkeep();
        List<Memory> heavy = evidence.standing()
                .filter(memory -> upkeep.recalls(memory) >= OFTEN || Upkeep.importance(memory) >= IMPORTANT)
                .sorted(Comparator.comparingDouble(upkeep::weight).reversed())
                .toList();
        Stream<Finding> superseded = heavy.stream()
                .flatMap(memory -> earlier.ghostOf(memory).map(ghost -> superseded(memory, ghost, upkeep)).stream());
        Stream<Finding> unchecked = heavy.stream()
                .filter(memory -> earlier.leavesOpen(memory))
                .flatMap(memory -> unchecked(memory, evidence).stream())
                .limit(MOST_UNCHECKED);
        return Stream.concat(superseded, unchecked).toList();
    }

    private Finding superseded(Memory memory, Finding ghost, Upkeep upkeep) {
        return new FindingDraft(
                        this,
                        Severity.HIGH,
                        Message.of("audit.lockIn.superseded", FindingDraft.quote(memory), pull(memory, upkeep)))
                .about(memory)
                .slot(ghost.slotId())
                .shownBy(ghost.evidence())
                .because(ghost.reasons())
                .fix(ghost.suggestion())
                .weight(ghost.weight() - 0.1)
                .done();
    }

    private Optional<Finding> unchecked(Memory memory, Evidence evidence) {
        Upkeep upkeep = evidence.upkeep();
        boolean often = upkeep.recalls(memory) >= OFTEN;
        Instant limit = evidence.now().minus(often ? LONG_FOR_RECALLED : LONG_FOR_IMPORTANT);
        return lastKnownTrue(memory, evidence)
                .filter(time -> time.isBefore(limit))
                .map(time -> new FindingDraft(
                                this,
                                often ? Severity.MEDIUM : Severity.LOW,
                                Message.of(
                                        "audit.lockIn.unchecked",
                                        FindingDraft.quote(memory),
                                        pull(memory, upkeep),
                                        time))
                        .about(memory)
                        .weight(upkeep.weight(memory))
                        .done());
    }

    /** When it was written, confirmed, or stated again by another memory. */
    private static Optional<Instant> lastKnownTrue(Memory memory, Evidence evidence) {
        Stream<Dated> restated = evidence.analysis().slotsOf(memory.id()).stream()
                .flatMap(slot -> slot.periods().stream())
                .filter(period -> period.claims().stream()
                        .anyMatch(claim -> claim.memoryId().equals(memory.id())))
                .flatMap(period -> period.claims().stream())
                .map(Claim::time);
        Stream<Instant> written = Stream.concat(Stream.ofNullable(memory.time()), restated)
                .filter(Objects::nonNull)
                .map(Dated::instant);
        return Stream.concat(written, evidence.upkeep().lastConfirmation(memory).map(Check::time).stream())
                .max(Comparator.naturalOrder());
    }

    private static Message pull(Memory memory, Upkeep upkeep) {
        return upkeep.recalls(memory) >= OFTEN
                ? Message.of("audit.lockIn.recalled", upkeep.recalls(memory))
                : Message.of("audit.lockIn.important");
    }
}
