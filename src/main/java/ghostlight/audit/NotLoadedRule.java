package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import ghostlight.model.Survey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Memories that the host never reads: past its load limit, or missing from its index. */
final class NotLoadedRule implements Rule {
    /** Above every other finding: the agent is told the old value each time, and never the new. */
    private static final double CUT_OFF_CORRECTION = 1_000_000;

    @Override
    public String id() {
        return "not-loaded";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Map<String, Message> unloaded = evidence.survey().unloaded();
        Stream<Finding> corrections =
                earlier.findingsOf(GhostMemoryRule.ID).flatMap(ghost -> cutOffCorrection(ghost, evidence).stream());
        Map<Boolean, List<Memory>> unindexed = evidence.standing()
                .filter(memory -> unloaded.containsKey(memory.id()))
                .collect(Collectors.partitioningBy(memory -> memory.context().topic() != null
                        && evidence.survey()
                                .indexEntries()
                                .containsKey(memory.context().topic())));
        Stream<Finding> cutOff = Objects.requireNonNull(unindexed.get(false)).stream()
                .collect(
                        Collectors.groupingBy(memory -> memory.place().file(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(memories -> pastTheLimit(memories, unloaded));
        return Stream.of(
                        corrections,
                        cutOff,
                        missingFromIndex(Objects.requireNonNull(unindexed.get(true)), evidence.survey()).stream())
                .flatMap(Function.identity())
                .toList();
    }

    private Optional<Finding> cutOffCorrection(Finding ghost, Evidence evidence) {
        Map<String, Message> unloaded = evidence.survey().unloaded();
        Analysis analysis = evidence.analysis();
        Optional<Memory> old = ghost.memories().stream()
                .map(analysis::memory)
                .filter(memory -> memory.standing() == Standing.LOADED && !unloaded.containsKey(memory.id()))
                .findFirst();
        List<Memory> corrections = analysis.findSlot(ghost.slotId()).flatMap(Slot::current).stream()
                .flatMap(period -> period.claims().stream())
                .map(claim -> analysis.memory(claim.memoryId()))
                .filter(memory -> memory.standing().readAsCurrent())
                .toList();
        if (old.isEmpty()
                || corrections.isEmpty()
                || !corrections.stream().allMatch(memory -> unloaded.containsKey(memory.id()))) {
            return Optional.empty();
        }
        Memory correction = corrections.get(0);
        return Optional.of(new FindingDraft(
                        this,
                        Severity.HIGH,
                        Message.of(
                                "audit.notLoaded.correction",
                                FindingDraft.quote(old.get()),
                                FindingDraft.quote(correction)))
                .about(List.of(correction, old.get()))
                .slot(ghost.slotId())
                .shownBy(List.of(correction.id()))
                .because(List.of(Objects.requireNonNull(unloaded.get(correction.id()))))
                .fix(ghost.suggestion())
                .weight(CUT_OFF_CORRECTION)
                .done());
    }

    private Finding pastTheLimit(List<Memory> memories, Map<String, Message> unloaded) {
        Memory first = memories.get(0);
        return new FindingDraft(
                        this,
                        Severity.MEDIUM,
                        Message.of(
                                "audit.notLoaded.limit",
                                memories.size(),
                                first.place().file(),
                                first.place().line()))
                .about(memories)
                .because(List.of(Objects.requireNonNull(unloaded.get(first.id()))))
                .weight(Math.log10(memories.size()))
                .done();
    }

    private Optional<Finding> missingFromIndex(List<Memory> memories, Survey survey) {
        if (memories.isEmpty()) {
            return Optional.empty();
        }
        List<Edit> entries = memories.stream()
                .map(memory -> memory.context().topic())
                .distinct()
                .map(survey.indexEntries()::get)
                .toList();
        return Optional.of(new FindingDraft(
                        this,
                        Severity.MEDIUM,
                        Message.of(
                                "audit.notLoaded.index",
                                entries.size(),
                                memories.get(0).place().file()))
                .about(memories)
                .fix(entries)
                .weight(Math.log10(memories.size()))
                .done());
    }
}
