package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a number in digits, in English words or in Chinese characters. */
final class Numerals {
    static final List<String> AND_A_HALF = List.of("and", "a", "half");

    private static final Phrasebook<String> WORDS = Phrasebook.of("numerals.txt", section -> section);
    private static final Set<String> RANGE_MARKS = Set.of("-", "–", "~");
    private static final Set<String> SUFFIXES = Set.of("k", "st", "nd", "rd", "th", "万", "千", "million", "thousand");
    private static final Set<String> ORDINALS = Set.of("st", "nd", "rd", "th");

    /** A number, with its value in digits. */
    record Numeral(Range range, String amount, boolean spelt) {}

    private Numerals() {}

    static Optional<Numeral> at(Sentence sentence, int from) {
        return whole(sentence, from)
                .map(number -> sentence.says(number.range().to(), AND_A_HALF)
                        ? new Numeral(
                                new Range(from, number.range().to() + AND_A_HALF.size()),
                                number.amount() + ".5",
                                number.spelt())
                        : number);
    }

    private static Optional<Numeral> whole(Sentence sentence, int from) {
        if (sentence.is(from, Token.Kind.HAN)) {
            return ChineseNumbers.at(sentence, from);
        }
        if (!sentence.is(from, Token.Kind.NUMBER)) {
            return WORDS.at(sentence.tokens(), from).map(hit -> new Numeral(hit.range(), hit.tag(), true));
        }
        int to = from + 1;
        if (RANGE_MARKS.contains(sentence.word(to))
                && sentence.attached(to)
                && sentence.is(to + 1, Token.Kind.NUMBER)) {
            to += 2;
        }
        String amount = String.join("", sentence.words(new Range(from, to))).replace(",", "");
        if (SUFFIXES.contains(sentence.word(to))
                && (sentence.attached(to) || sentence.word(to).length() > 2)) {
            amount += ORDINALS.contains(sentence.word(to))
                    ? ""
                    : sentence.word(to).replace("k", "000");
            to++;
        }
        return Optional.of(new Numeral(new Range(from, to), amount, false));
    }
}
