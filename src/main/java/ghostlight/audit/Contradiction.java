package ghostlight.audit;

import ghostlight.language.Occurrences;
import ghostlight.language.Scripts;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Period;
import ghostlight.model.Severity;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import ghostlight.queries.Sighting;
import ghostlight.queries.Sightings;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The last word on a slot in the conversations, where it differs from the value that the store holds as current. */
record Contradiction(Sighting sighting, Period period, List<Memory> copies) {
    /** At most one for each slot. */
    static List<Contradiction> in(Evidence evidence, Sighting.Source source) {
        Map<String, Sighting> latest = new LinkedHashMap<>();
        Sightings.find(evidence.analysis(), evidence.conversations(), source)
                .forEach(sighting -> latest.put(sighting.slot().id(), sighting));
        return latest.values().stream()
                .flatMap(sighting -> of(sighting, evidence.analysis()).stream())
                .toList();
    }

    private static Optional<Contradiction> of(Sighting sighting, Analysis analysis) {
        List<Period> live = sighting.slot().periods().stream()
                .filter(period -> !period.replaced())
                .toList();
        if (live.size() != 1
                || live.get(0).ended()
                || sighting.gives(live.get(0).value())
                || !isNews(sighting, live.get(0))
                || isWrittenDown(sighting, analysis)) {
            return Optional.empty();
        }
        List<Memory> copies = live.get(0).claims().stream()
                .map(claim -> analysis.memory(claim.memoryId()))
                .distinct()
                .toList();
        return Optional.of(new Contradiction(sighting, live.get(0), copies));
    }

    /** Without times, only a value that the slot never had can be the newer one. */
    private static boolean isNews(Sighting sighting, Period period) {
        Instant said = sighting.time();
        List<Instant> written = period.claims().stream()
                .map(Claim::time)
                .filter(time -> time != null && time.basis() != Dated.Basis.GIT)
                .map(Dated::instant)
                .toList();
        if (said == null || written.isEmpty()) {
            return sighting.slot().periods().stream().noneMatch(other -> sighting.gives(other.value()));
        }
        boolean returns = sighting.slot().periods().stream().anyMatch(other -> sighting.gives(other.value()));
        // An old value on the day of the change, or from a tool that searched old notes, is no return to it.
        return written.stream().allMatch(time -> said.isAfter(returns ? time.plus(Duration.ofDays(1)) : time))
                && !(returns && sighting.source() == Sighting.Source.TOOL);
    }

    /** Some memory may hold the new value in words that no engine joined to the slot. */
    private static boolean isWrittenDown(Sighting sighting, Analysis analysis) {
        Instant since = sighting.time() == null ? Instant.MIN : sighting.time().minus(Duration.ofDays(1));
        return analysis.memories().stream()
                .filter(memory -> memory.scope().equals(sighting.slot().scope())
                        && memory.standing() != Standing.RETIRED
                        && analysis.slotsOf(memory.id()).isEmpty())
                .filter(memory ->
                        memory.time() == null || memory.time().instant().isAfter(since))
                .anyMatch(memory -> Occurrences.contains(memory.text(), sighting.value()));
    }

    Finding finding(String rule, Severity severity, Message message, Message reason) {
        Slot slot = sighting.slot();
        List<Edit> edits = copies.stream()
                .filter(memory -> memory.standing().readAsCurrent())
                .map(this::update)
                .toList();
        List<Mention> mentions = sighting.span() == null
                ? List.of()
                : List.of(new Mention(
                        sighting.conversation(),
                        sighting.turn(),
                        sighting.value(),
                        sighting.span(),
                        null,
                        false,
                        false,
                        0));
        return new Finding(
                Keys.of(
                        "f",
                        rule,
                        slot.scope(),
                        copies.get(0).id(),
                        Keys.fold(period.value()),
                        Keys.fold(sighting.value())),
                rule,
                severity,
                message,
                slot.scope(),
                slot.id(),
                copies.stream().map(Memory::id).toList(),
                List.of(),
                List.of(reason),
                null,
                mentions,
                edits.isEmpty() ? null : Suggestion.of(edits),
                edits.isEmpty() ? Message.of("talk.reminder", slot.name(), sighting.value()) : null,
                copies.size());
    }

    private Edit update(Memory memory) {
        List<Claim> claims = period.claims().stream()
                .filter(claim -> claim.memoryId().equals(memory.id()))
                .toList();
        boolean wholeMemory = TextChange.applyAll(claims.stream()
                        .map(claim -> TextChange.remove(memory, claim.span()))
                        .toList())
                == null;
        String newText = TextChange.applyAll(
                claims.stream().map(claim -> change(memory, claim)).toList());
        // The memory's other facts must not get a fresh date.
        return new Edit(memory, newText, sighting.value(), wholeMemory ? sighting.time() : null, null);
    }

    /** Swapping the value in "moved from A to B" would invent a move, so such a clause is written anew. */
    private TextChange change(Memory memory, Claim claim) {
        Optional<Span> place = Optional.ofNullable(claim.valueSpan())
                .or(() ->
                        Occurrences.find(memory.text(), claim.value()).stream().findFirst());
        if (place.isPresent() && claim.formerValue() == null) {
            return new TextChange(memory, place.get(), sighting.value());
        }
        String name = sighting.slot().name();
        return new TextChange(memory, claim.span(), name + (Scripts.hasHan(name) ? "：" : ": ") + sighting.value());
    }
}
