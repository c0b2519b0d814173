package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds where a value that starts at a position ends. */
final class Values {
    private static final int MAX_WORDS = 5;
    private static final int MAX_CHARACTERS = 14;
    private static final int MIN_PHONE_DIGITS = 5;
    private static final Set<String> IN_NAMES = Set.of("of", "&", "de", "del", "la", "van", "von", "upon", "the", "'s");
    private static final Set<String> QUOTES = Set.of("\"", "“", "'", "‘", "「", "《", "[");
    private static final Set<String> IN_PHONES = Set.of("+", "(", ")", "-");
    private static final Set<String> TITLES = Set.of("dr", "mr", "mrs", "ms", "prof", "st");

    private Values() {}

    /** The value in the shape that a known attribute's values have. */
    static Optional<Value> of(String attribute, Sentence sentence, int from) {
        return switch (attribute) {
            case Attribute.HOME -> place(sentence, from);
            case Attribute.EMPLOYER ->
                name(sentence, from)
                        .filter(value -> !Places.at(sentence, from).equals(Optional.of(value.range())))
                        .filter(value -> value.text().length() > 1 && !sentence.is(from, Kind.NUMBER))
                        .or(() -> phrase(sentence, from).filter(value -> isKindOfWorkplace(sentence, value)));
            case Attribute.NAME, "partner", "school", "manager", "bank" -> name(sentence, from);
            case "phone" -> phone(sentence, opening(sentence, from));
            case "email" ->
                phrase(sentence, from)
                        .filter(value -> value.text().indexOf('@') > 0
                                && value.text().lastIndexOf('.') > value.text().indexOf('@'));
            case "car", "handset", "language", "commute" ->
                phrase(sentence, from).filter(value -> Vocabulary.has(sentence, value.range(), attribute));
            case Attribute.JOB ->
                phrase(sentence, from)
                        .filter(value -> sentence.is(from, Sign.ARTICLE)
                                || Vocabulary.has(sentence, value.range(), "occupation"));
            case "age" ->
                Optional.of(from)
                        .filter(at -> sentence.is(at, Kind.NUMBER))
                        .map(at -> Value.of(sentence, new Range(at, at + 1)));
            default -> phrase(sentence, from);
        };
    }

    /** "The town library", which may be the same place as one that is given by its name. */
    static boolean isKindOfWorkplace(Sentence sentence, Value value) {
        Range range = value.range();
        return sentence.is(range.from() - 1, Sign.ARTICLE)
                && !sentence.capital(range.to() - 1)
                && Vocabulary.has(sentence, new Range(range.to() - 1, range.to()), "workplace");
    }

    /** Capitalised words or, where the writer uses no capitals or writes Chinese, a short phrase. */
    static Optional<Value> name(Sentence sentence, int start) {
        int from = opening(sentence, start);
        if (sentence.is(from, Kind.HAN) || (sentence.uncased() && !sentence.is(start, Sign.ARTICLE))) {
            return phrase(sentence, from).filter(value -> !sentence.has(value.range(), Sign.OPINION));
        }
        int to = from;
        for (int at = from; at < from + 2 * MAX_WORDS; at++) {
            if (isNameWord(sentence, at) || (at > from && at == to && isNameNumber(sentence, at))) {
                to = at + 1;
            } else if (at == from || !joinsName(sentence, at)) {
                break;
            }
        }
        return to > from ? Optional.of(Value.of(sentence, new Range(from, to))) : Optional.empty();
    }

    /** The words up to the next function word or mark, without an article. */
    static Optional<Value> phrase(Sentence sentence, int start) {
        int from = opening(sentence, start);
        if (sentence.word(from).equals("new") && !sentence.capital(from)) {
            from++;
        }
        int limit = from + (sentence.is(from, Kind.HAN) ? MAX_CHARACTERS : MAX_WORDS + 2);
        int to = from;
        while (to < limit && (continuesPhrase(sentence, to) || (to > from && joinsWords(sentence, to)))) {
            to++;
        }
        return to > from ? Optional.of(Value.of(sentence, new Range(from, to))) : Optional.empty();
    }

    private static Optional<Value> place(Sentence sentence, int start) {
        int from = pastDwelling(sentence, start);
        Optional<Range> known = Places.at(sentence, opening(sentence, from));
        boolean cased = !sentence.uncased() && sentence.capital(opening(sentence, from));
        if (known.isPresent() && !cased) {
            return known.map(range -> Value.of(sentence, range));
        }
        if (sentence.word(start - 1).equals("on") && from == start) {
            return Optional.empty();
        }
        return name(sentence, from).map(value -> withRegion(sentence, value));
    }

    /** Passes over "a small flat in", "downtown" and the like. */
    private static int pastDwelling(Sentence sentence, int start) {
        int at = sentence.skip(start, Sign.ARTICLE, Sign.OWN);
        for (int end = at + 1; end <= Math.min(at + 4, sentence.size()); end++) {
            if (Set.of("in", "of", "near").contains(sentence.word(end))
                    && Vocabulary.has(sentence, new Range(end - 1, end), "dwelling")) {
                return end + 1;
            }
        }
        boolean quarter = at < sentence.size()
                && !sentence.capital(at)
                && Places.at(sentence, at).isEmpty()
                && Vocabulary.has(sentence, new Range(at, at + 1), "quarter");
        return quarter ? at + 1 : start;
    }

    private static Value withRegion(Sentence sentence, Value town) {
        int comma = town.range().to();
        if (!sentence.word(comma).equals(",") || !sentence.capital(comma + 1)) {
            return town;
        }
        boolean stateCode = isNameWord(sentence, comma + 1)
                && sentence.text(new Range(comma + 1, comma + 2)).matches("[A-Z]{2}");
        int end = Places.at(sentence, comma + 1).map(Range::to).orElse(stateCode ? comma + 2 : comma);
        return Value.of(sentence, new Range(town.range().from(), end));
    }

    private static Optional<Value> phone(Sentence sentence, int from) {
        int to = from;
        for (int at = from; sentence.is(at, Kind.NUMBER) || IN_PHONES.contains(sentence.word(at)); at++) {
            to = sentence.is(at, Kind.NUMBER) ? at + 1 : to;
        }
        Range range = new Range(from, to);
        List<String> digits = String.join("", sentence.words(range))
                .chars()
                .filter(Character::isDigit)
                .mapToObj(Character::toString)
                .toList();
        return digits.size() < MIN_PHONE_DIGITS
                ? Optional.empty()
                : Optional.of(Value.of(sentence, range).identifiedAs(digits));
    }

    private static int opening(Sentence sentence, int start) {
        int from = QUOTES.contains(sentence.word(start)) || sentence.word(start).equals("了") ? start + 1 : start;
        if (sentence.word(from).equals("一") && "名位个家辆台部".contains(sentence.word(from + 1))) {
            return from + 2;
        }
        return sentence.is(from, Sign.ARTICLE) && !sentence.capital(from) ? from + 1 : from;
    }

    private static boolean isNameWord(Sentence sentence, int at) {
        boolean camelCase = sentence.is(at, Kind.WORD)
                && sentence.text(new Range(at, at + 1)).chars().anyMatch(Character::isUpperCase);
        return camelCase && !sentence.isAny(at, Sign.SELF, Sign.WEEKDAY, Sign.MONTH, Sign.TIME);
    }

    private static boolean isNameNumber(Sentence sentence, int at) {
        return sentence.is(at, Kind.NUMBER) && (!sentence.is(at + 1, Kind.WORD) || sentence.capital(at + 1));
    }

    private static boolean joinsName(Sentence sentence, int at) {
        boolean afterTitle = sentence.word(at).equals(".") && TITLES.contains(sentence.word(at - 1));
        return afterTitle || joinsWords(sentence, at) || IN_NAMES.contains(sentence.word(at));
    }

    private static boolean joinsWords(Sentence sentence, int at) {
        boolean tight = sentence.attached(at) && sentence.attached(at + 1) && !sentence.is(at + 1, Kind.MARK);
        return tight && "-/.".contains(sentence.word(at));
    }

    private static boolean continuesPhrase(Sentence sentence, int at) {
        if (sentence.is(at, Kind.HAN)) {
            return !sentence.isAny(at, Sign.VALUE_END, Sign.BREAK);
        }
        return at < sentence.size()
                && !sentence.is(at, Kind.MARK)
                && !sentence.isAny(at, Sign.STOP, Sign.ADVERB, Sign.AUXILIARY, Sign.TIME, Sign.NOW, Sign.CONDITION);
    }
}
