package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The thing that a clause is about, as "billing API" is in "the billing API listens on port 8080".
 *
 * @param verb the stem of what is said of it
 */
public record Bearer(String name, TermSet terms, String verb) {
    /** For a clause about a person, and one with no subject. */
    static final Bearer NONE = new Bearer("", TermSet.EMPTY, "");

    /** Starts a clause of its own, though no mark parts it from the one before. */
    private static final List<String> AND_I = List.of("and", "i");

    private static final Set<String> CHINESE_VERBS = Set.of("是", "为", "有");

    /** Reads the words that open the clause of a value, or the label before it. */
    static Bearer of(Sentence sentence, Marks<FigureWord> marks, int value) {
        if (value > 1 && sentence.word(value - 1).equals(":")) {
            Range label = sentence.clause(value - 2);
            return new Bearer(sentence.text(label), Topics.of(sentence, label), ":");
        }
        int from = sentence.skip(sentence.clause(value).from(), Sign.JOINER, Sign.ARTICLE, Sign.OWN);
        boolean verbFirst = !sentence.isAny(from - 1, Sign.ARTICLE, Sign.OWN) && Topics.isPast(sentence.word(from));
        int to = sentence.is(value - 1, Kind.HAN)
                ? endInChinese(sentence, marks, from, value)
                : endInEnglish(sentence, from, value);
        if (verbFirst
                || to <= from
                || sentence.has(new Range(from, to), Sign.KIN, Sign.SELF)
                || Collections.indexOfSubList(sentence.words(new Range(Math.min(to, value), value)), AND_I) >= 0) {
            return NONE;
        }
        Range words = new Range(from, to);
        TermSet terms = Topics.of(sentence, words, marks::covers);
        int verb = sentence.skip(to, Sign.ADVERB, Sign.NOW);
        return terms.isEmpty() ? NONE : new Bearer(sentence.text(words), terms, sentence.stem(verb));
    }

    private static int endInEnglish(Sentence sentence, int from, int value) {
        int end = from;
        while (end < value && (Topics.isContent(sentence, end) || (end > from && joins(sentence, end)))) {
            end++;
        }
        if (sentence.isAny(end, Sign.AUXILIARY, Sign.NOW)
                || (sentence.is(end, Sign.LIGHT) && isInflected(sentence.word(end)))) {
            return end;
        }
        int verb = end - 1;
        while (verb > from && !isInflected(sentence.word(verb))) {
            verb--;
        }
        return verb;
    }

    private static int endInChinese(Sentence sentence, Marks<FigureWord> marks, int from, int value) {
        for (int at = from; at < value; at++) {
            if (CHINESE_VERBS.contains(sentence.word(at))
                    || marks.is(at, FigureWord.REVISION)
                    || sentence.isAny(at, Sign.NOW, Sign.AUXILIARY)) {
                return at;
            }
        }
        return from;
    }

    private static boolean joins(Sentence sentence, int at) {
        return sentence.word(at).equals("'s") || (sentence.attached(at) && sentence.attached(at + 1));
    }

    private static boolean isInflected(String word) {
        return Topics.isPast(word) || (word.endsWith("s") && !word.endsWith("ss"));
    }

    /** As "billing API" and "search API" are. */
    boolean isOfOneKindWith(Bearer other) {
        return exists() && head().equals(other.head());
    }

    private String head() {
        return exists() ? terms.get(terms.size() - 1) : "";
    }

    boolean exists() {
        return !terms.isEmpty();
    }
}
