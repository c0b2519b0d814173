package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.prose.ChatTurns;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.Optional;
import java.util.Set;

/** Finds where a sentence says that a thing is kept. The value is the place, and what is kept is what is counted. */
final class Whereabouts {
    private static final Set<String> LOCATING =
            Set.of("in", "on", "under", "above", "at", "inside", "behind", "to", "在");
    private static final Set<String> HIDING = Set.of("under", "behind", "inside");
    private static final Set<String> PRONOUNS = Set.of("it", "them");
    private static final Set<String> SIDES = Set.of("里", "上", "下", "中");
    private static final Set<String> BEING = Set.of("is", "are");
    private static final int LONGEST_PLACE = 3;
    private static final int LONGEST_IN_CHINESE = 8;
    private static final int LONGEST_THING = 7;

    private final Sentence sentence;
    private final Marks<FigureWord> marks;

    Whereabouts(Sentence sentence, Marks<FigureWord> marks) {
        this.sentence = sentence;
        this.marks = marks;
    }

    /** Whether a word is a verb that a place may follow. */
    boolean isVerb(int at) {
        return (marks.is(at, FigureWord.KEEPING) && !marks.is(at + 1, FigureWord.KEEPING))
                || (BEING.contains(sentence.word(at)) && isOwnThingSomewhere(at));
    }

    /** "I keep my passport in the desk drawer". */
    Optional<Measure> after(int verb) {
        int end = Math.min(sentence.clause(verb).to(), verb + LONGEST_THING);
        for (int at = verb + 1; at < end && !sentence.is(at, Kind.NUMBER); at++) {
            boolean determined = sentence.isAny(at + 1, Sign.ARTICLE, Sign.OWN, Sign.THEIR);
            if (LOCATING.contains(sentence.word(at)) && (determined || sentence.is(at, Kind.HAN))) {
                Range thing = at > sentence.skip(verb + 1, Sign.ADVERB) ? new Range(verb + 1, at) : subjectOf(verb);
                boolean ofTime = sentence.isAny(at + 2, Sign.CONDITION, Sign.TIME) && determined;
                return ofTime || sentence.word(thing.from()).equals("to")
                        ? Optional.empty()
                        : place(determined ? at + 2 : at + 1, thing);
            }
        }
        return Optional.empty();
    }

    private Optional<Measure> place(int from, Range thing) {
        int to = from;
        int limit = from + (sentence.is(from, Kind.HAN) ? LONGEST_IN_CHINESE : LONGEST_PLACE);
        while (to < limit
                && (Topics.isContent(sentence, to)
                        || (to > from && sentence.word(to).equals("的")))) {
            to++;
        }
        boolean pronoun = sentence.has(thing, PRONOUNS);
        return to == from || (Topics.of(sentence, thing).isEmpty() && !pronoun)
                ? Optional.empty()
                : Optional.of(new Measure(
                        Dimension.PLACE,
                        new Range(from, to),
                        sentence.stem(SIDES.contains(sentence.word(to - 1)) ? to - 2 : to - 1),
                        thing));
    }

    private Range subjectOf(int verb) {
        if (sentence.word(verb - 1).equals("which")) {
            return thingEndingAt(sentence.word(verb - 2).equals(",") ? verb - 2 : verb - 1);
        }
        int from = verb;
        while (from > sentence.clause(verb).from()
                && !(sentence.word(from - 1).equals("and") && sentence.isAny(from, Sign.ARTICLE, Sign.OWN))) {
            from--;
        }
        return new Range(from, verb);
    }

    /** "My guitar is in the hall closet", or "the key is under the mat". */
    private boolean isOwnThingSomewhere(int verb) {
        Range subject = subjectOf(verb);
        int preposition = sentence.skip(verb + 1, Sign.ADVERB);
        boolean hidden = sentence.is(subject.from(), Sign.ARTICLE)
                && (HIDING.contains(sentence.word(preposition))
                        || (sentence.word(preposition).equals("in") && ChatTurns.isInFirstPerson(sentence)));
        return (sentence.is(subject.from(), Sign.OWN) || hidden)
                && !sentence.has(subject, Sign.KIN, Sign.ACQUAINTANCE)
                && LOCATING.contains(sentence.word(preposition))
                && !sentence.word(preposition).equals("to");
    }

    /** With the word that opens it, as in "my ice skates". */
    private Range thingEndingAt(int to) {
        int from = to;
        while (Topics.isContent(sentence, from - 1)) {
            from--;
        }
        return new Range(Math.max(0, from - 1), to);
    }
}
