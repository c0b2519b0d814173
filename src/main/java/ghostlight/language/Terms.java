package ghostlight.language;

import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The words of a text in English, Chinese or both. */
public final class Terms {
    private static final Set<String> STOP_WORDS = WordLists.entries(Terms.class, "stop-words.txt");

    /** All uses of a word share its strings. */
    private static final Memo<Word> WORDS =
            new Memo<>(100_000, word -> new Word(word, Stems.of(word), STOP_WORDS.contains(word)));

    private record Word(String folded, String stem, boolean stop) {}

    private Terms() {}

    /** Every word in order, without marks or emoji. Chinese is cut into words by a dictionary. */
    public static List<Term> all(String text) {
        String folded = Scripts.fold(text);
        List<Term> terms = new ArrayList<>();
        for (Span span : Tokenizers.wordsAndRuns(folded)) {
            if (Scripts.isHan(folded.charAt(span.start()))) {
                Tokenizers.chineseWords(folded, span).forEach(word -> terms.add(term(folded, word)));
            } else {
                terms.add(term(folded, span));
            }
        }
        return terms;
    }

    /** The words that are not stop words. */
    public static List<Term> content(String text) {
        return all(text).stream().filter(term -> !term.stop()).toList();
    }

    /** The stems of the content words, in order of first use. */
    public static Set<String> stems(String text) {
        Set<String> stems = new LinkedHashSet<>();
        content(text).forEach(term -> stems.add(term.stem()));
        return stems;
    }

    /**
     * Content terms for searching: Chinese comes as overlapping pairs of characters. That needs no dictionary, is far
     * quicker, and matches a name however its neighbours would have cut it.
     */
    public static List<Term> searchable(String text) {
        String folded = Scripts.fold(text);
        List<Term> terms = new ArrayList<>();
        for (Span span : Tokenizers.wordsAndRuns(folded)) {
            if (span.length() > 2 && Scripts.isHan(folded.charAt(span.start()))) {
                for (int start = span.start(); start + 2 <= span.end(); start++) {
                    terms.add(term(folded, new Span(start, start + 2)));
                }
            } else {
                terms.add(term(folded, span));
            }
        }
        terms.removeIf(term -> term.stop() || hasParticle(term.word()));
        return terms;
    }

    /** The stem of one word. */
    public static String stem(String word) {
        return word.isEmpty() ? word : WORDS.of(Scripts.fold(word)).stem();
    }

    private static boolean hasParticle(String pair) {
        String particles = "的了是吗呢吧也就都";
        // "都" ends names, such as "成都".
        return particles.indexOf(pair.charAt(0)) >= 0
                || (particles.indexOf(pair.charAt(pair.length() - 1)) >= 0 && !pair.endsWith("都"));
    }

    private static Term term(String folded, Span span) {
        Word word = WORDS.of(span.of(folded));
        return new Term(word.folded(), word.stem(), span, word.stop());
    }
}
