package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Token;
import java.util.Map;
import java.util.Optional;

/** Reads numbers written in Chinese characters, such as 二十五 and 一万五. */
final class ChineseNumbers {
    private static final String DIGITS = "零一二三四五六七八九";
    private static final Map<String, Integer> UNITS = Map.of("十", 10, "百", 100, "千", 1_000, "万", 10_000);
    private static final int MAX_CHARACTERS = 9;

    private ChineseNumbers() {}

    static Optional<Numerals.Numeral> at(Sentence sentence, int from) {
        long total = 0;
        int digit = 0;
        int lastUnit = 1;
        int to = from;
        for (; to < from + MAX_CHARACTERS && sentence.is(to, Token.Kind.HAN); to++) {
            String word = sentence.word(to).replace("两", "二");
            Integer unit = UNITS.get(word);
            if (DIGITS.contains(word)) {
                digit = DIGITS.indexOf(word);
                lastUnit = digit == 0 ? 1 : lastUnit;
            } else if (unit != null && (to > from || unit == 10)) {
                total = unit > lastUnit && total > 0
                        ? (total + digit) * unit
                        : total + (long) Math.max(digit, 1) * unit;
                digit = 0;
                lastUnit = unit;
            } else {
                break;
            }
        }
        // A last digit stands for the next unit down: 一万五 is 15,000.
        total += (long) digit * Math.max(1, lastUnit / 10);
        return to == from
                ? Optional.empty()
                : Optional.of(new Numerals.Numeral(new Range(from, to), Long.toString(total), to - from == 1));
    }
}
