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
    @Override
    public String id() {
        return "change-story";
    }

    @Override
    public List<Finding> check(Evidence evidence, List<Finding> earlier) {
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
        return Earlier.untouched(evidence, earlier)
                .parallel()
                .filter(memory -> memory.form() != Form.CODE)
                .flatMap(memory ->
                        finding(memory, transitions.getOrDefault(memory.id(), List.of()), slotIds.get(memory.id()))
                                .stream())
                .toList();
    }

    /** Telling what changed is the whole purpose of a line that opens with its date. */
    private static boolean isLogEntry(Memory memory) {
        return memory.form() != Form.RECORD
                && Dates.in(memory.text()).stream()
                        .anyMatch(date -> date.isCalendarDay() && date.span().start() <= 3);
    }

    private Optional<Finding> finding(Memory memory, List<Claim> transitions, @Nullable String slotId) {
        List<String> formerValues = transitions.stream()
                .map(Claim::formerValue)
                .filter(Objects::nonNull)
                .filter(former -> Occurrences.contains(memory.text(), former))
                .distinct()
                .toList();
        List<TextChange> changes = ChangeStory.in(memory, formerValues);
        String present = changes.isEmpty() ? null : TextChange.applyAll(changes);
        if (present == null
                || isLogEntry(memory)
                || formerValues.stream().anyMatch(former -> Occurrences.contains(present, former))) {
            return Optional.empty();
        }
        return Optional.of(
                new FindingDraft(this, Severity.LOW, Message.of("audit.changeStory", FindingDraft.quote(memory)))
                        .about(memory)
                        .slot(slotId)
                        .fix(List.of(Edit.rewrite(memory, present)))
                        .weight(memory.standing() == Standing.LOADED ? 1 : 0)
                        .done());
    }
}
