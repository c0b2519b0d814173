package ghostlight.slots.facts.prose;

import java.util.Set;

/** How a clause holds its statement: as true now, as over, or as not a fact at all. */
public enum Mood {
    HOLDS,
    /** "No longer lives in", "is not". */
    DENIED,
    /** "Used to live in". */
    PAST,
    /** A plan, a wish, a question or a short stay. */
    UNREAL;

    private static final Set<String> DATE_UNITS = Set.of("年", "月", "日", "号");

    /** The mood of the predicate that starts at a position. */
    public static Mood of(Sentence sentence, int predicate) {
        Range clause = sentence.clause(predicate);
        Range before = new Range(sinceLastAnd(sentence, clause.from(), predicate), predicate);
        if (sentence.has(new Range(clause.from(), predicate), Sign.SUPPOSING)
                || isPlanned(sentence, new Range(sinceLastSubject(sentence, clause.from(), predicate), predicate))
                || sentence.has(clause, Sign.TEMPORARY)
                || asks(sentence, clause)) {
            return UNREAL;
        }
        if (sentence.has(before, Sign.FORMERLY)) {
            return PAST;
        }
        boolean negated = sentence.has(new Range(modifiersBefore(sentence, predicate), predicate), Sign.NEGATION);
        return negated || sentence.has(before, Sign.CEASED) ? DENIED : HOLDS;
    }

    /** Where the adverbs, auxiliaries and times that stand between a subject and its predicate begin. */
    public static int modifiersBefore(Sentence sentence, int predicate) {
        int at = predicate;
        while (isModifier(sentence, at - 1)) {
            at--;
        }
        return at;
    }

    /** Where those that start at a position end. */
    public static int pastModifiers(Sentence sentence, int from) {
        int at = from;
        while (isModifier(sentence, at)) {
            at++;
        }
        return at;
    }

    /** Whether a clause is itself a question, and not a fact told on the way to one. */
    public static boolean asks(Sentence sentence, Range clause) {
        boolean inverted = sentence.isAny(clause.from(), Sign.AUXILIARY, Sign.QUESTION);
        return (inverted && sentence.word(sentence.size() - 1).equals("?"))
                || sentence.word(clause.to() - 1).equals("吗");
    }

    /** The 会 of 那会儿, "back then", tells of no future. */
    private static boolean isPlanned(Sentence sentence, Range range) {
        for (int at = range.from(); at < range.to(); at++) {
            if (sentence.is(at, Sign.UNREAL) && !sentence.is(at, Sign.FORMERLY)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isModifier(Sentence sentence, int at) {
        return sentence.isAny(at, Sign.ADVERB, Sign.AUXILIARY, Sign.NEGATION, Sign.CEASED, Sign.FORMERLY, Sign.NOW)
                || sentence.is(at, Sign.TIME)
                || isChineseDatePart(sentence, at)
                || isChineseDatePart(sentence, at - 1);
    }

    private static boolean isChineseDatePart(Sentence sentence, int number) {
        return sentence.is(number, Token.Kind.NUMBER) && DATE_UNITS.contains(sentence.word(number + 1));
    }

    private static int sinceLastSubject(Sentence sentence, int from, int predicate) {
        int at = predicate;
        while (at > from
                && !sentence.word(at).equals("i")
                && !(sentence.is(at, Sign.OWN) && sentence.is(predicate, Sign.AUXILIARY))) {
            at--;
        }
        return at;
    }

    private static int sinceLastAnd(Sentence sentence, int from, int predicate) {
        int at = predicate;
        while (at > from && !sentence.is(at - 1, Sign.JOINER) && !sentence.is(at, Sign.NOW)) {
            at--;
        }
        return at;
    }
}
