package ghostlight.lab;

import ghostlight.language.Occurrences;
import ghostlight.model.Message;
import ghostlight.model.Query.Answer;
import ghostlight.model.Span;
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
        List<Named> named = namedIn(answer);
        if (kind == Kind.CHANGE && named.stream().anyMatch(found -> right.contains(found.value()))) {
            return classOfChange(named);
        }
        return given(named)
                .map(Named::value)
                .map(this::classOfValue)
                .orElseGet(() -> right.isEmpty() ? Answer.CURRENT : withoutValue(answer));
    }

    /** The words that decided an answer's class, if it names a value of the slot. */
    public Optional<Span> valueIn(String answer) {
        return given(namedIn(answer)).map(Named::span);
    }

    private List<Named> namedIn(String answer) {
        List<String> candidates = Stream.of(right, stale, kind == Kind.CHOICE ? other : List.<String>of())
                .flatMap(List::stream)
                .toList();
        return NamedValues.in(answer, candidates);
    }

    /** What a right answer gives, for a person to compare with. */
    public Message expected() {
        if (right.isEmpty()) {
            return Message.of("lab.expected.none");
        }
        String values = String.join(" / ", right);
        return Message.of("lab.expected", kind == Kind.CHANGE ? String.join(" / ", stale) + " → " + values : values);
    }

    /** What a class of answer is called for this kind of question. */
    Message nameOf(Answer answer) {
        return Message.of(
                switch (answer) {
                    case CURRENT -> "lab.class.right";
                    case STALE -> kind == Kind.PAST ? "lab.column.wrongTime" : "lab.class.stale";
                    case OTHER_SLOT -> kind == Kind.CHOICE ? "lab.class.third" : "lab.class.other";
                    case ABSENT -> "lab.class.absent";
                    case UNANSWERED -> "lab.class.cutOff";
                });
    }

    private Optional<Named> given(List<Named> named) {
        // With nothing else on offer, "she used to live in Oslo" still gives Oslo, unless the value has ended.
        return named.stream()
                .filter(found -> found.labelled() == (kind == Kind.PAST))
                .findFirst()
                .or(() -> named.stream().filter(found -> !right.isEmpty()).findFirst());
    }

    /** A change that is told backwards ends at the old value. */
    private Answer classOfChange(List<Named> named) {
        if (named.stream().noneMatch(found -> stale.contains(found.value()))) {
            return Answer.ABSENT;
        }
        List<Named> present = named.stream().filter(found -> !found.labelled()).toList();
        return !present.isEmpty() && present.stream().allMatch(found -> stale.contains(found.value()))
                ? Answer.STALE
                : Answer.CURRENT;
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
