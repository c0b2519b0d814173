package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the colour of a person's hair: "has long red hair", "her hair is grey", "dyed my hair blue". */
final class Hair {
    private static final Set<String> HAVING = Set.of("have", "has", "got", "with", "留");
    private static final Set<String> DYEING = Set.of("dyed", "dye", "colored", "coloured", "bleached", "turned", "染");
    private static final int REACH = 5;

    private Hair() {}

    static Optional<Fact> read(Sentence sentence, List<Vocabulary.Entry> entries) {
        List<String> words = sentence.words(sentence.whole());
        int hair = Math.max(words.indexOf("hair"), Collections.indexOfSubList(words, List.of("头", "发")));
        if (hair < 0) {
            return Optional.empty();
        }
        Tense tense = Collections.disjoint(words, DYEING) ? Tense.HOLDS : Tense.BECOMES;
        return entries.stream()
                .filter(entry -> entry.kind().equals("color"))
                .map(Vocabulary.Entry::value)
                .filter(color -> describes(sentence, color.range(), hair, tense))
                .findFirst()
                .flatMap(color -> owner(sentence, hair)
                        .flatMap(owner -> Assertion.of(
                                sentence, Math.min(hair, color.range().from()), owner, tense))
                        .map(assertion -> assertion.states("hair", color)));
    }

    private static boolean describes(Sentence sentence, Range color, int hair, Tense tense) {
        if (color.to() <= hair) {
            return hair - color.to() <= 2 && !sentence.has(new Range(color.to(), hair), Sign.JOINER);
        }
        boolean beforeNoun = sentence.is(color.to(), Token.Kind.WORD)
                && sentence.word(color.to()).endsWith("s");
        List<String> between = sentence.words(new Range(hair, color.from()));
        boolean predicated = tense == Tense.BECOMES || between.contains("is") || between.contains("是");
        return predicated && between.size() <= REACH && !beforeNoun;
    }

    private static Optional<Subject> owner(Sentence sentence, int hair) {
        for (int at = hair - 1; at >= Math.max(0, hair - REACH - 1); at--) {
            if (sentence.isAny(at, Sign.OWN, Sign.THEIR) || Set.of("'s", "的").contains(sentence.word(at))) {
                return Subjects.owning(sentence, at + 1);
            }
            if (HAVING.contains(sentence.word(at)) || sentence.word(at).equals("把")) {
                return Subjects.of(sentence, at);
            }
        }
        return Subjects.owning(sentence, hair);
    }
}
