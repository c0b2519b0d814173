package ghostlight.context;

import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import ghostlight.queries.Cues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a search matches on: stems, Chinese characters alone and in pairs, and a word with its preposition. */
final class SearchTerms {
    private static final Pattern PREPOSITION = Pattern.compile(" (for|with|at|in|to|by|out|off|from|on)\\b");

    private SearchTerms() {}

    static List<Term> ofMemory(String text) {
        List<Term> terms = shared(text);
        terms.addAll(Cues.topicsIn(text));
        characters(text).forEach(terms::add);
        return terms;
    }

    /** In the order of the text. */
    static List<Term> wordsAndCharacters(String text) {
        return Stream.concat(words(text).stream(), characters(text))
                .sorted(Comparator.comparingInt(term -> term.span().start()))
                .toList();
    }

    private static Stream<Term> characters(String text) {
        return IntStream.range(0, text.length())
                .filter(i -> Scripts.isHan(text.charAt(i)))
                .mapToObj(i -> term(text.substring(i, i + 1), new Span(i, i + 1)));
    }

    /** A character counts by itself only where it is a word: "猫" in "我的猫叫什么". */
    static List<Term> ofQuestion(String text) {
        List<Term> terms = shared(text);
        Terms.content(text).stream().filter(SearchTerms::isCharacter).forEach(terms::add);
        return terms;
    }

    /** "Works for" and "works out" are about different things. */
    private static List<Term> shared(String text) {
        List<Term> terms = new ArrayList<>();
        for (Term word : words(text)) {
            terms.add(word);
            Matcher next = PREPOSITION.matcher(text).region(word.span().end(), text.length());
            if (next.lookingAt()) {
                terms.add(term(word.stem() + next.group(), word.span()));
            }
        }
        return terms;
    }

    /** Whole English words, and pairs of Chinese characters. */
    private static List<Term> words(String text) {
        return Terms.searchable(text).stream()
                .filter(term -> !isCharacter(term))
                .toList();
    }

    /** It supports a match, and hardly makes one. */
    static boolean isSlight(Term term) {
        return isCharacter(term) || term.stem().contains(" ") || term.stem().startsWith("#");
    }

    static boolean isCharacter(Term term) {
        return term.isHan() && term.word().length() == 1;
    }

    private static Term term(String stem, Span span) {
        return new Term(stem, stem, span, false);
    }
}
