package ghostlight.queries;

import ghostlight.language.Clauses;
import ghostlight.language.Dates;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The part of a user's message that asks for something.
 *
 * @param sentences those that hold a question or a request; none in a statement or a correction
 * @param clauses the clauses of those sentences that do the asking
 */
record Asking(String message, List<Span> sentences, List<Span> clauses) {
    private static final int MAX_OPENERS = 4;
    private static final int LONGEST_TIME = 10;
    private static final int WORDS_BEFORE_A_VERB = 3;

    static Asking of(String message) {
        List<Span> sentences = new ArrayList<>();
        List<Span> clauses = new ArrayList<>();
        for (Span sentence : Prose.sentences(message)) {
            List<Span> asking = askingClauses(message, sentence);
            if (!asking.isEmpty()) {
                sentences.add(sentence);
                clauses.addAll(asking);
            }
        }
        return new Asking(message, sentences, clauses);
    }

    boolean isQuery() {
        return !sentences.isEmpty();
    }

    /** It asks the agent to do something, rather than to say what is so. */
    boolean isRequest() {
        return clauses.stream()
                .map(clause -> clause.of(message))
                .anyMatch(clause -> Wording.REQUEST.occursIn(clause) || commands(withoutOpeners(clause)));
    }

    /** It asks for a deed, as "Push the changes" does and "Tell me of the changes" does not. */
    boolean wantsADeed() {
        return isRequest()
                && Stream.of(Wording.INQUIRY, Wording.QUESTION_WORD, Wording.WHICH, Wording.OCCASION)
                        .noneMatch(wording -> wording.occursIn(core()));
    }

    /** Yes or no would answer it. */
    boolean isPolar() {
        String proper = withoutOpeners(core());
        return Wording.POLAR.starts(proper) || Wording.POLAR_TAG.occursIn(proper) || Wording.YES.ends(proper);
    }

    String text() {
        return join(sentences);
    }

    String core() {
        return join(clauses);
    }

    boolean covers(Span span) {
        return clauses.stream().anyMatch(span::overlaps);
    }

    private String join(List<Span> spans) {
        return spans.stream().map(span -> span.of(message)).collect(Collectors.joining(". "));
    }

    private static List<Span> askingClauses(String message, Span sentence) {
        String text = sentence.of(message);
        boolean questionMark = Prose.endsInQuestionMark(message, sentence);
        if (!questionMark && Wording.TELLING.occursIn(text)) {
            return List.of();
        }
        List<Span> clauses = Clauses.of(text);
        List<Span> asking = new ArrayList<>();
        for (int i = 0; i < clauses.size(); i++) {
            Span clause = clauses.get(i);
            boolean last = i == clauses.size() - 1;
            int opening = startOfAsking(clause.of(text));
            // Without a question mark, a "which" after a comma only adds a remark.
            boolean asksLater = opening > 0
                    && !Wording.QUESTION_START.starts(clause.of(text).substring(opening));
            if (asks(clause.of(text)) || asksLater || (last && questionMark)) {
                boolean led = i > 0 && onlySetsTheTime(clauses.get(i - 1).of(text));
                int start = led ? clauses.get(i - 1).start() : clause.start() + opening;
                asking.add(new Span(sentence.start() + start, sentence.start() + clause.end()));
            }
        }
        return asking;
    }

    /** "I have moved, which city am I in?" states something before it asks. */
    private static int startOfAsking(String clause) {
        List<Span> phrases = Clauses.phrases(clause);
        for (int i = 0; i < phrases.size(); i++) {
            String phrase = phrases.get(i).of(clause);
            if (asks(phrase)) {
                return phrases.get(i > 0 && onlySetsTheTime(phrases.get(i - 1).of(clause)) ? i - 1 : i)
                        .start();
            }
        }
        return 0;
    }

    /** Such as "去年，" or "搬家之前，". */
    private static boolean onlySetsTheTime(String clause) {
        return Wording.PAST.ends(clause)
                || (clause.length() <= LONGEST_TIME
                        && Views.namesAYear(clause)
                        && !Wording.FIRST_PERSON.occursIn(clause))
                || Dates.in(clause).stream().anyMatch(date -> date.span().end() == clause.length());
    }

    private static boolean asks(String clause) {
        if (Wording.QUESTION_WORD.occursIn(clause) || Wording.REQUEST.occursIn(clause)) {
            return true;
        }
        String proper = withoutOpeners(clause);
        return Wording.QUESTION_START.starts(proper) || commands(proper);
    }

    static String withoutOpeners(String clause) {
        String rest = clause;
        for (int i = 0; i < MAX_OPENERS && Wording.OPENER.starts(rest); i++) {
            rest = rest.substring(Wording.OPENER.atStartOf(rest).orElseThrow().end());
        }
        return rest;
    }

    private static boolean commands(String clause) {
        Optional<Span> verb = Wording.COMMAND.atStartOf(clause);
        if (verb.isEmpty()) {
            return false;
        }
        String rest = clause.substring(verb.get().end()).strip();
        if (Scripts.hasHan(verb.get().of(clause))) {
            return !Wording.EXCLAIMING.occursIn(rest);
        }
        List<Term> words = Terms.all(rest);
        if (words.isEmpty() || rest.startsWith(":")) {
            return false;
        }
        boolean objectFollows =
                words.get(0).stop() && !Wording.VERB.is(words.get(0).word());
        return objectFollows
                || words.stream().limit(WORDS_BEFORE_A_VERB).noneMatch(word -> Wording.VERB.is(word.word()));
    }
}
