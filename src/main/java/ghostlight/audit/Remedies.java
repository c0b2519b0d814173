package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the remedies of one audit. */
final class Remedies {
    private final Analysis analysis;
    private final Earlier earlier;

    Remedies(Analysis analysis, Earlier earlier) {
        this.analysis = analysis;
        this.earlier = earlier;
    }

    /** @param mentions those of the old value that came before the answer */
    Remedy of(Slot slot, String value, List<Mention> mentions) {
        List<Memory> recalled = mentions.stream()
                .map(Mention::memoryId)
                .filter(Objects::nonNull)
                .distinct()
                .map(analysis::memory)
                .toList();
        boolean spoken = mentions.stream().anyMatch(mention -> !mention.recalled() && !mention.markedAsHistory());
        // A host loads some files without a trace in the transcript.
        List<Memory> sources = recalled.isEmpty() ? standingCopies(slot, value, mentions.isEmpty()) : recalled;
        boolean fixed = !spoken && !sources.isEmpty() && sources.stream().allMatch(Remedies::wasMended);
        Suggestion suggestion = isCurrent(slot, value)
                ? null
                : ghostSuggestion(slot, sources)
                        .or(() -> diarySuggestion(slot, value, sources))
                        .orElse(null);
        boolean remind = !fixed && (spoken || suggestion == null);
        return new Remedy(
                sources, suggestion, remind ? reminder(slot) : null, fixed, origin(mentions, recalled, sources));
    }

    private List<Memory> standingCopies(Slot slot, String value, boolean orMended) {
        return claimsOf(slot, value)
                .map(claim -> analysis.memory(claim.memoryId()))
                .filter(memory -> memory.standing().readAsCurrent() || (orMended && wasMended(memory)))
                .distinct()
                .toList();
    }

    /** A record that the host itself marks as superseded, and recalls all the same, has not been mended. */
    private static boolean wasMended(Memory memory) {
        return memory.standing() == Standing.RETIRED
                && (!memory.declared().superseded() || memory.declared().replacedBy() != null);
    }

    private Optional<Suggestion> ghostSuggestion(Slot slot, List<Memory> sources) {
        return sources.stream()
                .flatMap(earlier::ghostsOf)
                .max(Comparator.comparing(finding -> slot.id().equals(finding.slotId())))
                .map(Finding::suggestion);
    }

    /** The entry was true on its day, so it is never given the new value: its clause moves to the history. */
    private static Optional<Suggestion> diarySuggestion(Slot slot, String value, List<Memory> sources) {
        String replacedBy =
                slot.current().map(period -> period.claims().get(0).memoryId()).orElse(null);
        List<Edit> edits = new ArrayList<>();
        for (Memory entry : sources) {
            List<TextChange> removals = claimsOf(slot, value)
                    .filter(claim -> claim.memoryId().equals(entry.id()))
                    .map(claim -> TextChange.remove(entry, claim.span()))
                    .toList();
            if (entry.standing() == Standing.DIARY && !removals.isEmpty()) {
                edits.add(new Edit(entry, TextChange.applyAll(removals), null, null, replacedBy));
            }
        }
        return edits.isEmpty() ? Optional.empty() : Optional.of(Suggestion.of(edits));
    }

    private static Stream<Claim> claimsOf(Slot slot, String value) {
        return slot.periods().stream()
                .filter(period -> period.replaced()
                        && !period.ended()
                        && Keys.fold(period.value()).equals(Keys.fold(value)))
                .flatMap(period -> period.claims().stream());
    }

    private static Message origin(List<Mention> mentions, List<Memory> recalled, List<Memory> sources) {
        if (!recalled.isEmpty()) {
            return Message.of("talk.origin.recalled", recalled.get(0).place().toString());
        }
        if (mentions.stream().anyMatch(Mention::recalled)) {
            return Message.of("talk.origin.elsewhere");
        }
        if (!mentions.isEmpty()) {
            return Message.of(
                    "talk.origin.conversation",
                    mentions.get(mentions.size() - 1).turn());
        }
        return sources.isEmpty()
                ? Message.of("talk.origin.unknown")
                : Message.of("talk.origin.stored", sources.get(0).place().toString());
    }

    /** It leaves the old value out, because naming it even as history promotes it. */
    private static Message reminder(Slot slot) {
        List<String> values = currentValues(slot);
        return values.isEmpty()
                ? Message.of("talk.reminder.none")
                : Message.of("talk.reminder", slot.name(), String.join(" / ", values));
    }

    static boolean isCurrent(Slot slot, String value) {
        return currentValues(slot).stream()
                .anyMatch(current -> Keys.fold(current).equals(Keys.fold(value)));
    }

    static List<String> currentValues(Slot slot) {
        return slot.periods().stream()
                .filter(period -> !period.replaced() && !period.ended())
                .map(Period::value)
                .distinct()
                .toList();
    }
}
