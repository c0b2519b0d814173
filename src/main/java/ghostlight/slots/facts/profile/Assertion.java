package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place in a sentence where something is said of a person, and the tense in which it is said. */
record Assertion(Sentence sentence, int start, Subject subject, Tense tense) {
    private static final Set<String> PAST_AUXILIARIES = Set.of("was", "were");
    private static final Set<String> PERFECT = Set.of("have", "has");
    private static final int MAX_CONDITION = 6;

    /** "When I was twelve", "when I was a child". */
    private static final int MAX_AGE_PHRASE = 5;

    /** None where the clause is a plan or a question, or is not about a person. */
    static Optional<Assertion> at(Sentence sentence, int start, Tense worded) {
        return Subjects.of(sentence, start).flatMap(subject -> of(sentence, start, subject, worded));
    }

    static Optional<Assertion> of(Sentence sentence, int start, Subject subject, Tense worded) {
        Tense tense = switch (Mood.of(sentence, start)) {
            case UNREAL -> null;
            case PAST -> Tense.WAS;
            case DENIED -> worded == Tense.HOLDS ? Tense.ENDS : null;
            case HOLDS -> refine(sentence, start, worded);
        };
        return Optional.ofNullable(tense).map(known -> new Assertion(sentence, start, subject, known));
    }

    private static @Nullable Tense refine(Sentence sentence, int start, Tense worded) {
        List<String> modifiers = sentence.words(new Range(Mood.modifiersBefore(sentence, start), start));
        if (worded == Tense.WAS && !Collections.disjoint(modifiers, PERFECT)) {
            // "Has lived there for years" goes on; "has lived in Rome" says nothing about today.
            List<String> clause = sentence.words(sentence.clause(start));
            return clause.contains("since") || clause.contains("for") ? Tense.HOLDS : null;
        }
        if (worded == Tense.BECOMES && isReminiscence(sentence.words(sentence.clause(start)))) {
            return null;
        }
        if (worded != Tense.HOLDS) {
            return worded;
        }
        if (!Collections.disjoint(modifiers, PAST_AUXILIARIES)) {
            return Tense.WAS;
        }
        Range clause = sentence.clause(start);
        return sentence.has(clause, Sign.NOW) || sentence.words(clause).contains("again") ? Tense.NOW : Tense.HOLDS;
    }

    /** A move that is told from childhood is no news about today. */
    private static boolean isReminiscence(List<String> clause) {
        int when = Collections.indexOfSubList(clause, List.of("when", "i", "was"));
        return when >= 0 && clause.size() - when <= MAX_AGE_PHRASE && !Topics.isPast(clause.get(clause.size() - 1));
    }

    boolean chinese() {
        return sentence.is(start, Kind.HAN);
    }

    Fact states(String attribute, Value value) {
        return states(Attribute.known(attribute, chinese()), value);
    }

    Fact states(Attribute attribute, Value value) {
        Range clause = new Range(
                sentence.clause(Math.min(start, value.range().from())).from(),
                sentence.clause(Math.max(start, value.range().to() - 1)).to());
        return new Fact(
                subject,
                attribute,
                value,
                tense,
                sentence.span(clause),
                null,
                condition(clause, value.range()),
                year(clause),
                Fact.Footing.FIRM);
    }

    private String condition(Range clause, Range value) {
        if (tense == Tense.BECOMES || tense.ended()) {
            return "";
        }
        int from = clause.from() <= MAX_CONDITION && sentence.is(0, Sign.CONDITION) ? 0 : clause.from();
        for (int at = from; at < clause.to(); at++) {
            if (sentence.is(at, Sign.CONDITION) && !value.contains(at)) {
                boolean opensClause = sentence.is(at, Kind.WORD) && !sentence.is(at + 1, Sign.CONDITION);
                int end = opensClause ? sentence.clause(at).to() : sentence.skip(at, Sign.CONDITION);
                return sentence.text(new Range(at, Math.min(end, at + MAX_CONDITION)));
            }
        }
        return "";
    }

    private int year(Range clause) {
        for (int at = clause.from(); at < clause.to(); at++) {
            String word = sentence.word(at);
            boolean introduced = sentence.word(at - 1).equals("in")
                    || sentence.is(at - 1, Sign.MONTH)
                    || sentence.word(at + 1).equals("年");
            if (introduced && word.length() == 4 && word.chars().allMatch(Character::isDigit)) {
                return Integer.parseInt(word);
            }
        }
        return 0;
    }
}
