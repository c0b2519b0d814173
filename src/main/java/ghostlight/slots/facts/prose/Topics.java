package ghostlight.slots.facts.prose;

import ghostlight.language.Terms;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/** The terms that say what a stretch of a sentence is about: stems of English words, and pairs of Chinese characters. */
public final class Topics {
    private static final Map<String, String> PRESENT_OF_PAST = irregularVerbs();

    private static final int FEW_TERMS = 24;

    private Topics() {}

    public static TermSet of(Sentence sentence, Range range) {
        return of(sentence, range, at -> false);
    }

    /** In the sentence's order, without the tokens at the positions that are {@code leftOut}. */
    public static TermSet of(Sentence sentence, Range range, IntPredicate leftOut) {
        List<String> terms = new ArrayList<>();
        boolean paired = false;
        for (int at = range.from(); at < range.to(); at++) {
            if (!isContent(sentence, at) || leftOut.test(at)) {
                continue;
            }
            boolean opensPair = at + 1 < range.to()
                    && sentence.isUnknownHan(at)
                    && sentence.isUnknownHan(at + 1)
                    && isContent(sentence, at + 1)
                    && !leftOut.test(at + 1);
            if (opensPair || !paired) {
                String term = opensPair ? Terms.stem(sentence.word(at) + sentence.word(at + 1)) : sentence.stem(at);
                if (!terms.contains(term)) {
                    terms.add(term);
                }
            }
            paired = opensPair;
        }
        return TermSet.of(terms);
    }

    public static Set<String> of(String text) {
        return of(Sentences.of(text));
    }

    /** Those of a whole text. */
    public static Set<String> of(List<Sentence> sentences) {
        if (sentences.size() == 1) {
            return of(sentences.get(0), sentences.get(0).whole());
        }
        Set<String> terms = new HashSet<>();
        sentences.forEach(sentence -> terms.addAll(of(sentence, sentence.whole())));
        return terms.size() <= FEW_TERMS ? TermSet.of(terms) : Set.copyOf(terms);
    }

    /** The same for the same terms, in whatever order. */
    public static String key(Set<String> terms) {
        return String.join(" ", new TreeSet<>(terms));
    }

    public static String stem(String word) {
        return Terms.stem(PRESENT_OF_PAST.getOrDefault(word, word));
    }

    /** Whether a word looks like the past tense of a verb. */
    public static boolean isPast(String word) {
        return PRESENT_OF_PAST.containsKey(word) || (word.endsWith("ed") && !word.endsWith("eed") && word.length() > 3);
    }

    private static Map<String, String> irregularVerbs() {
        Map<String, String> first = new HashMap<>();
        for (String entry : Objects.requireNonNull(PhraseFile.read("forms.txt").get("irregular"))) {
            List<String> forms = List.of(entry.split(" "));
            forms.stream().skip(1).forEach(form -> first.put(form, forms.get(0)));
        }
        return first;
    }

    public static boolean isContent(Sentence sentence, int at) {
        return at >= 0 && at < sentence.size() && !sentence.is(at, Kind.MARK) && !sentence.isFiller(at);
    }
}
