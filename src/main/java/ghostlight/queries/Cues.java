package ghostlight.queries;

import ghostlight.language.Phrases;
import ghostlight.language.Spans;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the wording of a note says about the values in it. */
public final class Cues {
    private static final int WORDS_AFTER_A_VALUE = 2;

    private static final Phrases<String> KINDS = Phrases.load(Cues.class, "kinds.txt");

    private Cues() {}

    /** Whether the text has a word of change, such as "moved" or "改为". "Now" alone tells of none. */
    public static boolean tellsOfChange(String text) {
        return Wording.CHANGE.in(text).stream().anyMatch(word -> !Wording.AS_IT_STANDS.is(word.of(text)));
    }

    public static boolean marksAsHistory(String text, Span value) {
        Span clause = Spans.widened(value, Prose.clauses(text));
        String before = text.substring(clause.start(), value.start());
        return Wording.FROM.ends(before) || Wording.HISTORY_BEFORE.ends(before);
    }

    public static boolean marksAsNew(String text, Span value) {
        return Wording.TO.ends(text.substring(0, value.start()));
    }

    /** It ends its clause, or nearly, or opens one that says what it is. */
    public static boolean standsAsValue(String text, Span word) {
        Span clause = Spans.widened(word, Prose.clauses(text));
        String rest = text.substring(word.end(), clause.end());
        List<Term> after = Terms.content(rest);
        return word.start() > clause.start()
                ? after.stream().filter(term -> !Wording.FILLER.is(term.word())).count() <= WORDS_AFTER_A_VALUE
                : after.isEmpty()
                        || Terms.all(rest).stream()
                                .limit(WORDS_AFTER_A_VALUE)
                                .anyMatch(term -> Wording.COPULA.is(term.word()));
    }

    /** Such a word cannot be what two notes are both about. */
    public static boolean namesNothing(String word) {
        return Wording.FILLER.is(word) || Wording.CHANGE.is(word) || Wording.CHANGING.is(word) || Wording.NOW.is(word);
    }

    /** The topics that its words name or suggest, as terms: "#car" for "drives". */
    public static List<Term> topicsIn(String text) {
        return Stream.concat(
                        Sign.topicsIn(text).stream()
                                .filter(sign ->
                                        sign.strength() != Sign.Strength.LOOSE && sign.strength() != Sign.Strength.HINT)
                                .map(sign -> new Term(sign.key(), sign.key(), sign.span(), false)),
                        KINDS.in(text).stream()
                                .flatMap(match -> match.labels().stream()
                                        .map(kind -> new Term("#" + kind, "#" + kind, match.span(), false))))
                .toList();
    }

    /** The relatives and friends that it speaks of. */
    public static Set<String> peopleIn(String text) {
        return Wording.SOMEONE.wordsIn(text).stream()
                .filter(word -> !Wording.PRONOUN.is(word))
                .collect(Collectors.toSet());
    }
}
