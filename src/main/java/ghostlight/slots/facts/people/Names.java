package ghostlight.slots.facts.people;

import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells people's names from other words, by capitals and by position. */
final class Names {
    private static final Set<String> FIRST_PERSON = Set.of("i", "we", "my", "我");
    private static final Set<String> BEFORE_COMPANION = Set.of("with", "met", "visit", "visiting", "visited", "called");
    private static final int MAX_TOKENS = 3;

    private Names() {}

    /** Whether a token could be part of a name. */
    static boolean is(Sentence sentence, int at) {
        boolean shaped = sentence.is(at, Kind.HAN) || (sentence.is(at, Kind.WORD) && sentence.capital(at));
        return shaped
                && !sentence.isAny(at, Sign.STOP, Sign.ADVERB, Sign.AUXILIARY, Sign.OPENING_VERB, Sign.BREAK, Sign.NOW)
                && !sentence.isAny(at, Sign.SELF, Sign.KIN, Sign.ACQUAINTANCE, Sign.TIME, Sign.WEEKDAY, Sign.UNREAL)
                && !sentence.isAny(at, Sign.FORMERLY, Sign.CEASED, Sign.NEGATION, Sign.THIRD);
    }

    /** Whether some tokens make a person's name, and not an acronym or a Chinese noun. */
    static boolean isWhole(Sentence sentence, Range range) {
        if (range.length() == 0
                || range.length() > MAX_TOKENS
                || !IntStream.range(range.from(), range.to()).allMatch(at -> is(sentence, at))) {
            return false;
        }
        if (sentence.is(range.to() - 1, Kind.HAN)) {
            return range.length() > 1 && sentence.is(range.from(), Sign.SURNAME);
        }
        return sentence.text(range).chars().anyMatch(Character::isLowerCase);
    }

    /** Whether a name ends here that opens its clause, or follows "my friend", and is followed by a verb. */
    static boolean endsSubject(Sentence sentence, int at) {
        if (!is(sentence, at) || is(sentence, at + 1)) {
            return false;
        }
        int first = at;
        while (is(sentence, first - 1)) {
            first--;
        }
        if (sentence.isAny(first - 1, Sign.KIN, Sign.ACQUAINTANCE)) {
            return true;
        }
        if (sentence.is(at, Kind.HAN)) {
            return first == 0 && isWhole(sentence, new Range(first, at + 1));
        }
        return (first == 0 || sentence.breaks(first - 1)) && precedesVerb(sentence, at);
    }

    /** Whether a name ends here as in "lunch with Ana", whom a later "she" may mean. */
    static boolean endsCompanion(Sentence sentence, int at) {
        return is(sentence, at) && BEFORE_COMPANION.contains(sentence.word(at - 1));
    }

    static boolean precedesVerb(Sentence sentence, int at) {
        String next = sentence.word(at + 1);
        boolean inflected = !sentence.is(at + 1, Sign.STOP) && (next.endsWith("s") || next.endsWith("ed"));
        return !sentence.word(at).endsWith("ing")
                && (inflected
                        || next.equals("'s")
                        || sentence.is(at + 1, Kind.HAN)
                        || sentence.isAny(at + 1, Sign.AUXILIARY, Sign.ADVERB, Sign.OPENING_VERB, Sign.NOW)
                        || sentence.isAny(at + 1, Sign.FORMERLY, Sign.CEASED));
    }

    static boolean isFirstPerson(Sentence sentence, int at) {
        return FIRST_PERSON.contains(sentence.word(at));
    }
}
