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
import ghostlight.queries.SaidValue;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The last word on a slot in the conversations, where it differs from the value that the store holds as current. */
record Contradiction(SaidValue told, Period period, List<Memory> copies) {
    /** At most one for each slot. */
    static List<Contradiction> in(Evidence evidence, SaidValue.Source source) {
        Map<String, SaidValue> latest = new LinkedHashMap<>();
        evidence.saidValues().stream()
                .filter(told -> told.source() == source)
                .forEach(told -> latest.put(told.slot().id(), told));
        return latest.values().stream()
                .flatMap(told -> of(told, evidence.analysis()).stream())
                .toList();
    }

    private static Optional<Contradiction> of(SaidValue told, Analysis analysis) {
        List<Period> live = told.slot().periods().stream()
                .filter(period -> !period.replaced())
                .toList();
        if (live.size() != 1
                || live.get(0).ended()
                || told.gives(live.get(0).value())
                || !isNews(told, live.get(0))
                || isWrittenDown(told, analysis)) {
            return Optional.empty();
        }
        List<Memory> copies = live.get(0).claims().stream()
                .map(claim -> analysis.memory(claim.memoryId()))
                .distinct()
                .toList();
        return Optional.of(new Contradiction(told, live.get(0), copies));
    }

    /** Without times, only a value that the slot never had can be the newer one. */
    private static boolean isNews(SaidValue told, Period period) {
        Instant said = told.time();
        List<Instant> written = period.claims().stream()
                .map(Claim::time)
                .filter(time -> time != null && time.basis() != Dated.Basis.GIT)
                .map(Dated::instant)
                .toList();
        if (said == null || written.isEmpty()) {
            return told.slot().periods().stream().noneMatch(other -> told.gives(other.value()));
        }
        boolean returns = told.slot().periods().stream().anyMatch(other -> told.gives(other.value()));
        // An old value on the day of the change, or from a tool that searched old notes, is no return to it.
        return written.stream().allMatch(time -> said.isAfter(returns ? time.plus(Duration.ofDays(1)) : time))
                && !(returns && told.source() == SaidValue.Source.TOOL);
    }

    /** Some memory may hold the new value in words that no engine joined to the slot. */
    private static boolean isWrittenDown(SaidValue told, Analysis analysis) {
        Instant since = told.time() == null ? Instant.MIN : told.time().minus(Duration.ofDays(1));
        return analysis.memories().stream()
                .filter(memory -> memory.scope().equals(told.slot().scope())
                        && memory.standing() != Standing.RETIRED
                        && analysis.slotsOf(memory.id()).isEmpty())
                .filter(memory ->
                        memory.time() == null || memory.time().instant().isAfter(since))
                .anyMatch(memory -> Occurrences.contains(memory.text(), told.value()));
    }

    Finding finding(String rule, Severity severity, Message message, Message reason) {
        Slot slot = told.slot();
        List<Edit> edits = copies.stream()
                .filter(memory -> memory.standing().readAsCurrent())
                .map(this::update)
                .toList();
        List<Mention> mentions = told.span() == null
                ? List.of()
                : List.of(new Mention(
                        told.conversation(), told.turn(), told.value(), told.span(), null, false, false, 0));
        return new Finding(
                Keys.of(
                        "f",
                        rule,
                        slot.scope(),
                        copies.get(0).id(),
                        Keys.fold(period.value()),
                        Keys.fold(told.value())),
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
                edits.isEmpty() ? Message.of("talk.reminder", slot.name(), told.value()) : null,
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
        return new Edit(memory, newText, told.value(), wholeMemory ? told.time() : null, null);
    }

    /** Swapping the value in "moved from A to B" would invent a move, so such a clause is written anew. */
    private TextChange change(Memory memory, Claim claim) {
        Optional<Span> place = Optional.ofNullable(claim.valueSpan())
                .or(() ->
                        Occurrences.find(memory.text(), claim.value()).stream().findFirst());
        if (place.isPresent() && claim.formerValue() == null) {
            return new TextChange(memory, place.get(), told.value());
        }
        String name = told.slot().name();
        return new TextChange(memory, claim.span(), name + (Scripts.hasHan(name) ? "：" : ": ") + told.value());
    }
}
