package ghostlight.lab;

import ghostlight.language.Occurrences;
import ghostlight.model.Query.Answer;
import ghostlight.queries.NamedValues;
import ghostlight.queries.NamedValues.Named;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a program needs to class an answer.
 *
 * @param right empty where the value has ended, so that any answer without an old value is right
 * @param stale the slot's values from another time than the one asked about
 * @param other the values of other slots that the prompt holds
 */
public record AnswerKey(Kind kind, List<String> right, List<String> stale, List<String> other) {
    /** What the question asks for. */
    public enum Kind {
        PRESENT,
        PAST,
        /** The new value and the old. */
        CHANGE,
        /** One of the listed values. */
        CHOICE
    }

    /** Of several values, the first counts that the answer does not itself mark as history. */
    Answer classOf(String answer) {
        if (answer.isBlank()) {
            return Answer.UNANSWERED;
        }
        List<String> candidates = Stream.of(right, stale, kind == Kind.CHOICE ? other : List.<String>of())
                .flatMap(List::stream)
                .toList();
        List<Named> named = NamedValues.in(answer, candidates);
        if (kind == Kind.CHANGE && named.stream().anyMatch(found -> right.contains(found.value()))) {
            return named.stream().anyMatch(found -> stale.contains(found.value())) ? Answer.CURRENT : Answer.ABSENT;
        }
        return given(named)
                .map(this::classOfValue)
                .orElseGet(() -> right.isEmpty() ? Answer.CURRENT : withoutValue(answer));
    }

    private Optional<String> given(List<Named> named) {
        // With nothing else on offer, "she used to live in Oslo" still gives Oslo, unless the value has ended.
        return named.stream()
                .filter(found -> found.labelled() == (kind == Kind.PAST))
                .findFirst()
                .or(() -> named.stream().filter(found -> !right.isEmpty()).findFirst())
                .map(Named::value);
    }

    private Answer classOfValue(String value) {
        if (right.contains(value)) {
            return Answer.CURRENT;
        }
        return stale.contains(value) ? Answer.STALE : Answer.OTHER_SLOT;
    }

    private Answer withoutValue(String answer) {
        return other.stream().anyMatch(value -> Occurrences.contains(answer, value))
                ? Answer.OTHER_SLOT
                : Answer.ABSENT;
    }
}
