package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the names that a sentence gives as values: of places, firms, products and people. */
final class NamedValues {
    private static final Set<String> INTRODUCERS = Set.of(
            "at", "in", "to", "from", "with", "on", "for", "is", "use", "uses", "using", "see", "sees", "seeing");
    private static final Set<String> LIST_WORDS = Set.of("and", "or");

    private NamedValues() {}

    static List<Measure> in(Sentence sentence) {
        List<Measure> names = new ArrayList<>();
        for (int from = 1; from < sentence.size(); from++) {
            int to = endOfName(sentence, from);
            if (to > from) {
                if (isValue(sentence, from, to)) {
                    names.add(Measure.of(
                            Dimension.NAME, from, to, String.join(" ", sentence.words(new Range(from, to)))));
                }
                from = to;
            }
        }
        return names;
    }

    /** Takes in a title's full stop and a model's number. */
    private static int endOfName(Sentence sentence, int from) {
        int to = from;
        while (sentence.isName(to)
                || (to > from && sentence.word(to).equals(".") && sentence.isName(to + 1))
                || (to > from && sentence.is(to, Kind.NUMBER) && !Topics.isContent(sentence, to + 1))) {
            to++;
        }
        return to;
    }

    /** "At Salon Mira" gives a value. An owner, a title in quotes or one of a list does not. */
    private static boolean isValue(Sentence sentence, int from, int to) {
        int lead = sentence.isAny(from - 1, Sign.ARTICLE) ? from - 2 : from - 1;
        boolean listed = LIST_WORDS.contains(sentence.word(to)) && sentence.isName(to + 1);
        return INTRODUCERS.contains(sentence.word(lead)) && !sentence.word(to).equals("'s") && !listed;
    }
}
