package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Groups;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Period;
import ghostlight.model.Query;
import ghostlight.model.Severity;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A replaced value, closed status or retired thing that still stands where the agent reads it as current. */
final class GhostMemoryRule implements Rule {
    static final String ID = "ghost-memory";

    private static final double CERTAIN = 0.9;
    private static final double LIKELY = 0.7;

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Analysis analysis = evidence.analysis();
        List<Ghost> ghosts = analysis.slots().stream().filter(Slot::haunted).toList().parallelStream()
                .flatMap(slot -> GhostFinder.ghostsOf(slot, evidence).stream())
                .toList();
        Map<String, Integer> harm = harmBySlot(evidence.queries());
        return List.copyOf(byCause(ghosts)).parallelStream()
                .map(group -> finding(group, harm, evidence))
                .toList();
    }

    /** One finding for each slot, or for several where one event outdated them or their fixes touch the same words. */
    private static Collection<List<Ghost>> byCause(List<Ghost> ghosts) {
        Groups<String> slots = new Groups<>();
        for (List<Ghost> inOneMemory : byMemory(ghosts)) {
            for (Ghost one : inOneMemory) {
                for (Ghost other : inOneMemory) {
                    if (Objects.equals(one.replacedBy(), other.replacedBy())
                            || one.fix().change().touches(other.fix().change())) {
                        slots.join(one.slot().id(), other.slot().id());
                    }
                }
            }
        }
        return ghosts.stream()
                .collect(Collectors.groupingBy(
                        ghost -> slots.rootOf(ghost.slot().id()), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static Collection<List<Ghost>> byMemory(List<Ghost> ghosts) {
        return ghosts.stream()
                .collect(Collectors.groupingBy(ghost -> ghost.memory().id(), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A wrong answer weighs twice as much as an old value that was only near a query. */
    private static Map<String, Integer> harmBySlot(List<Query> queries) {
        Map<String, Integer> harm = new HashMap<>();
        for (Query query : queries) {
            if (query.slotId() != null && query.view() == Query.View.CURRENT) {
                int weight = query.answer() == Query.Answer.STALE
                        ? 2
                        : query.mentions().stream().anyMatch(Mention::stale) ? 1 : 0;
                harm.merge(query.slotId(), weight, Integer::sum);
            }
        }
        return harm;
    }

    private static Finding finding(List<Ghost> ghosts, Map<String, Integer> harmBySlot, Evidence evidence) {
        Slot slot = ghosts.stream()
                .map(Ghost::slot)
                .max(Comparator.comparing(candidate -> harmBySlot.getOrDefault(candidate.id(), 0)))
                .orElseThrow();
        List<Ghost> own = ghosts.stream()
                .filter(ghost -> ghost.slot().id().equals(slot.id()))
                .toList();
        Ghost latest = own.get(own.size() - 1);
        List<String> memories =
                ghosts.stream().map(ghost -> ghost.memory().id()).distinct().toList();
        int harm = harmBySlot.getOrDefault(slot.id(), 0);
        boolean loaded = ghosts.stream()
                .anyMatch(ghost -> ghost.memory().standing() == Standing.LOADED
                        && !evidence.survey()
                                .unloaded()
                                .containsKey(ghost.memory().id()));
        double use = ghosts.stream()
                .mapToDouble(ghost -> evidence.upkeep().weight(ghost.memory()))
                .max()
                .orElse(0);
        double confidence = latest.confidence();
        boolean high = harm > 0 || confidence >= (loaded ? LIKELY : CERTAIN);
        return new Finding(
                Keys.of(
                        "f",
                        Stream.concat(
                                        Stream.of(ID),
                                        ghosts.stream()
                                                .map(ghost -> ghost.memory().id()
                                                        + Keys.fold(
                                                                ghost.claim().value()))
                                                .sorted())
                                .toList()),
                ID,
                high ? Severity.HIGH : Severity.MEDIUM,
                message(latest, own, memories.size()),
                slot.scope(),
                slot.id(),
                memories,
                evidence(ghosts, memories),
                reasons(ghosts),
                null,
                List.of(),
                Suggestion.of(
                        byMemory(ghosts).stream().map(GhostMemoryRule::edit).toList()),
                null,
                2 * harm + (loaded ? 1 : 0) + use + confidence);
    }

    private static Message message(Ghost ghost, List<Ghost> ofItsSlot, int memories) {
        Optional<Period> current = ghost.holding();
        String name = ghost.slot().name();
        String old = ghost.claim().value();
        if (current.isEmpty()
                || ghost.claim().sameValueAs(current.get().claims().get(0))) {
            return name.equals(old)
                    ? Message.of("audit.ghost.endedUnnamed", old, memories)
                    : Message.of("audit.ghost.ended", name, old, memories);
        }
        if (ghost.claim().ended()) {
            return Message.of("audit.ghost.resumed", name, old, current.get().value());
        }
        if (memories > 1 && ofItsSlot.stream().anyMatch(other -> !other.claim().sameValueAs(ghost.claim()))) {
            return Message.of(
                    "audit.ghost.replacedSeveral", name, old, current.get().value(), memories);
        }
        return name.equals(old) || name.equals(current.get().value())
                ? Message.of("audit.ghost.replacedUnnamed", old, current.get().value(), memories)
                : Message.of("audit.ghost.replaced", name, old, current.get().value(), memories);
    }

    /** What states the current value, then whatever else replaced a ghost. */
    private static List<String> evidence(List<Ghost> ghosts, List<String> memories) {
        Set<String> evidence = new LinkedHashSet<>();
        ghosts.stream()
                .map(Ghost::current)
                .filter(Objects::nonNull)
                .forEach(period -> evidence.add(period.claims().get(0).memoryId()));
        ghosts.stream().map(Ghost::replacedBy).filter(Objects::nonNull).forEach(evidence::add);
        evidence.removeAll(Set.copyOf(memories));
        return List.copyOf(evidence);
    }

    /** The reason of each slot's latest link. The chain shows the others. */
    private static List<Message> reasons(List<Ghost> ghosts) {
        Map<String, Message> bySlot = new LinkedHashMap<>();
        ghosts.forEach(ghost -> bySlot.put(
                ghost.slot().id(),
                ghost.link() == null
                        ? Message.of("audit.ghost.markedOnly")
                        : ghost.link().reason()));
        return bySlot.values().stream().distinct().toList();
    }

    private static Edit edit(List<Ghost> inOneMemory) {
        // A fix that writes the new value comes before one that only removes the old.
        List<Ghost> ghosts = inOneMemory.stream()
                .sorted(Comparator.comparing(ghost -> ghost.fix().source() == null))
                .toList();
        Ghost first = ghosts.get(0);
        Memory memory = first.memory();
        String newText = TextChange.applyAll(
                ghosts.stream().map(ghost -> ghost.fix().change()).toList());
        Claim source = first.fix().source();
        if (newText == null || newText.equals(memory.text())) {
            Optional<Period> current = first.holding();
            return new Edit(
                    memory,
                    null,
                    current.map(Period::value).orElse(null),
                    current.map(Period::from).orElse(null),
                    first.replacedBy());
        }
        if (source == null) {
            return new Edit(memory, newText, null, null, first.replacedBy());
        }
        // The memory's other facts must not get a fresh date.
        boolean wholeMemory = TextChange.applyAll(ghosts.stream()
                        .map(ghost -> TextChange.remove(memory, ghost.claim().span()))
                        .toList())
                == null;
        Instant asOf = wholeMemory && source.time() != null ? source.time().instant() : null;
        return new Edit(memory, newText, source.value(), asOf, first.replacedBy());
    }
}
