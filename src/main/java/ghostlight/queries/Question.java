package ghostlight.queries;

import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A text prepared for matching against slots. {@code content} holds the words that say what it is about. */
record Question(String text, List<Sign> signs, List<Term> words, List<Term> content) {
    private static final int MAX_LENGTH = 2_000;

    static Question of(String whole) {
        String text = whole.length() > MAX_LENGTH ? whole.substring(whole.length() - MAX_LENGTH) : whole;
        List<Term> words = Terms.all(text);
        List<Span> former = Wording.FORMER.in(text);
        List<Term> content = words.stream()
                .filter(word -> former.stream().noneMatch(word.span()::overlaps))
                .filter(word -> !word.stop()
                        && Stream.of(Wording.FILLER, Wording.PAST, Wording.NOW).noneMatch(kind -> kind.is(word.word())))
                .toList();
        List<Sign> signs = new ArrayList<>(Sign.in(text));
        // A word of one Chinese character is in no pair of its own.
        content.stream()
                .filter(word -> word.isHan() && word.word().length() == 1)
                .forEach(word -> signs.add(new Sign(word.word(), word.span(), Sign.Strength.PLAIN)));
        return new Question(text, signs, words, content);
    }

    /** The word before the span, if only spaces or "的" come between. */
    Optional<Term> wordBefore(Span span) {
        return words.stream()
                .filter(word ->
                        word.span().end() <= span.start() && !word.word().equals("的") && !Wording.NOW.is(word.word()))
                .reduce((first, second) -> second)
                .filter(word -> adjoin(word.span(), span));
    }

    Optional<Term> wordAfter(Span span) {
        return words.stream()
                .filter(word -> word.span().start() >= span.end())
                .findFirst()
                .filter(word -> adjoin(span, word.span()));
    }

    private boolean adjoin(Span first, Span second) {
        return text.substring(first.end(), second.start()).chars().allMatch(c -> Character.isLetter(c) || c == ' ');
    }
}
