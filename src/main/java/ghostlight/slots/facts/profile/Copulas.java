package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words between an attribute and its value: "is", "changed to", "是", "改为". */
final class Copulas {
    private static final Phrasebook<Tense> BOOK =
            Phrasebook.of("copulas.txt", section -> Tense.valueOf(section.toUpperCase(Locale.ROOT)));
    private static final Set<String> TO = Set.of("to", "为", "成");
    private static final int MAX_FORMER = 12;

    /** A copula, with where the value after it starts and the former value that it may name. */
    record Copula(
            int start, Tense tense, int value, @Nullable String former) {}

    private Copulas() {}

    static List<Copula> in(Sentence sentence) {
        List<Copula> copulas = new ArrayList<>();
        BOOK.findApart(sentence.tokens()).forEach(hit -> copulas.add(copula(sentence, hit)));
        return copulas;
    }

    private static Copula copula(Sentence sentence, Phrasebook.Hit<Tense> hit) {
        int start = hit.range().from();
        int end = hit.range().to();
        if (Set.of("from", "从", "由").contains(sentence.word(end - 1))) {
            for (int at = end + 1; at < end + MAX_FORMER; at++) {
                if (TO.contains(sentence.word(at))) {
                    int formerEnd = sentence.is(at, Token.Kind.HAN) ? Math.max(end + 1, at - 1) : at;
                    return new Copula(start, hit.tag(), at + 1, sentence.text(new Range(end, formerEnd)));
                }
            }
            return new Copula(start, hit.tag(), sentence.size(), null);
        }
        int value = sentence.skip(end, Sign.ADVERB, Sign.NEGATION, Sign.CEASED);
        boolean denied = sentence.has(new Range(end, value), Sign.NEGATION, Sign.CEASED);
        return new Copula(start, denied ? Tense.ENDS : hit.tag(), value, null);
    }
}
