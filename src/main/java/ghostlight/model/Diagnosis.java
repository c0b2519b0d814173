package ghostlight.model;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Why a query got a wrong answer.
 *
 * @param layer null where the transcript does not record what was recalled
 * @param recalled ids of the slot's memories that were recalled for the query
 * @param right ids of the memories that hold the right value
 */
public record Diagnosis(Query.@Nullable Layer layer, Message explanation, List<String> recalled, List<String> right) {
    public Diagnosis {
        recalled = List.copyOf(recalled);
        right = List.copyOf(right);
    }

    /** Empty unless the query needed a slot's current value, and its answer gave something else. */
    public static Optional<Diagnosis> of(Query query, Analysis analysis) {
        boolean wrong = query.view() == Query.View.CURRENT
                && query.answer() != Query.Answer.CURRENT
                && query.answer() != Query.Answer.UNANSWERED;
        return analysis.findSlot(query.slotId())
                .filter(slot -> wrong)
                .map(slot -> new Diagnosis(
                        query.layer(),
                        explanationOf(query.layer()),
                        query.mentions().stream()
                                .map(Mention::memoryId)
                                .filter(Objects::nonNull)
                                .distinct()
                                .toList(),
                        rightMemories(slot, query)));
    }

    private static List<String> rightMemories(Slot slot, Query query) {
        Instant asked = query.time();
        Set<String> stale = query.mentions().stream()
                .filter(Mention::stale)
                .map(Mention::value)
                .collect(Collectors.toSet());
        return slot.periods().stream()
                .filter(period -> !period.replaced()
                        || (asked != null
                                && period.until() != null
                                && period.until().isAfter(asked)
                                && !stale.contains(period.value())))
                .limit(1)
                .flatMap(period -> period.claims().stream())
                .map(Claim::memoryId)
                .distinct()
                .toList();
    }

    private static Message explanationOf(Query.@Nullable Layer layer) {
        if (layer == null) {
            return Message.of("talk.layer.unknown");
        }
        return switch (layer) {
            case BANK -> Message.of("talk.layer.bank");
            case RETRIEVAL -> Message.of("talk.layer.retrieval");
            case ANSWER -> Message.of("talk.layer.answer");
        };
    }
}
