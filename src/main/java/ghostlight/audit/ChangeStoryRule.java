package ghostlight.audit;

import ghostlight.language.Dates;
import ghostlight.language.Occurrences;
import ghostlight.model.Claim;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A standing memory restates the old value beside the new one. Even labelled as history, the old one draws answers to it. */
final class ChangeStoryRule implements Rule {
    /** A memory's text without the old values that it names, if it can do without them. */
    private record Retelling(String text, List<Claim> transitions, Optional<String> present) {}

    /** By memory id. */
    private Map<String, Retelling> retellings = Map.of();

    @Override
    public String id() {
        return "change-story";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Map<String, List<Claim>> transitions = new HashMap<>();
        Map<String, String> slotIds = new HashMap<>();
        for (Slot slot : evidence.analysis().slots()) {
            for (Claim claim : slot.claims()) {
                if (claim.formerValue() != null && !claim.ended()) {
                    transitions
                            .computeIfAbsent(claim.memoryId(), unused -> new ArrayList<>())
                            .add(claim);
                    slotIds.put(claim.memoryId(), slot.id());
                }
            }
        }
        List<Memory> open =
                earlier.untouched().filter(memory -> memory.form() != Form.CODE).toList();
        Map<String, Retelling> known = retellings;
        List<Retelling> retold = open.parallelStream()
                .map(memory -> retell(memory, transitions.getOrDefault(memory.id(), List.of()), known.get(memory.id())))
                .toList();
        retellings = new HashMap<>(2 * open.size());
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < open.size(); i++) {
            Memory memory = open.get(i);
            retellings.put(memory.id(), retold.get(i));
            retold.get(i)
                    .present
                    .filter(present -> !isLogEntry(memory))
                    .ifPresent(present -> findings.add(finding(memory, present, slotIds.get(memory.id()))));
        }
        return findings;
    }

    /** Telling what changed is the whole purpose of a line that opens with its date. */
    private static boolean isLogEntry(Memory memory) {
        return memory.form() != Form.RECORD
                && Dates.in(memory.text()).stream()
                        .anyMatch(date -> date.isCalendarDay() && date.span().start() <= 3);
    }

    private static Retelling retell(Memory memory, List<Claim> transitions, @Nullable Retelling known) {
        if (known != null && known.text.equals(memory.text()) && known.transitions.equals(transitions)) {
            return known;
        }
        List<String> formerValues = transitions.stream()
                .map(Claim::formerValue)
                .filter(Objects::nonNull)
                .filter(former -> Occurrences.contains(memory.text(), former))
                .distinct()
                .toList();
        List<TextChange> changes = ChangeStory.in(memory, formerValues);
        String present = changes.isEmpty() ? null : TextChange.applyAll(changes);
        return new Retelling(
                memory.text(),
                transitions,
                Optional.ofNullable(present)
                        .filter(words ->
                                formerValues.stream().noneMatch(former -> Occurrences.contains(words, former))));
    }

    private Finding finding(Memory memory, String present, @Nullable String slotId) {
        return new FindingDraft(this, Severity.LOW, Message.of("audit.changeStory", FindingDraft.quote(memory)))
                .about(memory)
                .slot(slotId)
                .fix(List.of(Edit.rewrite(memory, present)))
                .weight(memory.standing() == Standing.LOADED ? 1 : 0)
                .done();
    }
}
