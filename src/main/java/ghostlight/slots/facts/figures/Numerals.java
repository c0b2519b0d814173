package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Token;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a number in digits, in English words or in Chinese characters. */
final class Numerals {
    static final List<String> AND_A_HALF = List.of("and", "a", "half");
    static final Pattern PLAIN = Pattern.compile("\\d{1,9}(?:\\.\\d{1,6})?");

    private static final Phrasebook<String> WORDS = Phrasebook.of("numerals.txt", section -> section);
    private static final Set<String> RANGE_MARKS = Set.of("-", "–", "~");
    private static final Map<String, Integer> POWER_OF_SUFFIX =
            Map.of("st", 0, "nd", 0, "rd", 0, "th", 0, "k", 3, "thousand", 3, "千", 3, "万", 4, "million", 6);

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

    /** So that "1.5k" and "1,500", or "4万" and "四万", are the same amount. */
    private static String scaled(String digits, String suffix) {
        return PLAIN.matcher(digits).matches()
                ? new BigDecimal(digits)
                        .movePointRight(POWER_OF_SUFFIX.getOrDefault(suffix, 0))
                        .toPlainString()
                : digits + suffix;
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
        if (POWER_OF_SUFFIX.containsKey(sentence.word(to))
                && (sentence.attached(to) || sentence.word(to).length() > 2)) {
            amount = scaled(amount, sentence.word(to));
            to++;
        }
        if (sentence.word(to - 1).equals("万")
                && sentence.word(to + 1).equals("千")
                && PLAIN.matcher(amount).matches()
                && PLAIN.matcher(sentence.word(to)).matches()) {
            amount = new BigDecimal(amount)
                    .add(new BigDecimal(scaled(sentence.word(to), "千")))
                    .toPlainString();
            to += 2;
        }
        return Optional.of(new Numeral(new Range(from, to), amount, false));
    }
}
