package ghostlight.slots.facts.profile;

import ghostlight.model.Span;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import java.util.Collections;
import java.util.List;

/**
 * The value of an attribute.
 *
 * @param identity the words by which values are compared
 */
record Value(String text, Span span, Range range, List<String> identity) {
    static Value of(Sentence sentence, Range range) {
        List<String> words = sentence.words(range).stream()
                .filter(word -> word.codePoints().anyMatch(Character::isLetterOrDigit))
                .map(word -> word.replace("`", ""))
                .toList();
        return new Value(sentence.text(range), sentence.span(range), range, words);
    }

    Value identifiedAs(List<String> words) {
        return new Value(text, span, range, words);
    }

    /** Whether one says what the other does and more, as "Berlin, Germany" and "Berlin" do. */
    boolean overlaps(Value other) {
        return Collections.indexOfSubList(identity, other.identity) >= 0
                || Collections.indexOfSubList(other.identity, identity) >= 0;
    }
}
